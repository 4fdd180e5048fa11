import { match } from "ts-pattern";
import { fightAnimals, fightBandits } from "./attacks.ts";
import { act, eat, hunt } from "./camp.ts";
import { mourn } from "./ending.ts";
import { buyAtFort, goBackAtFort } from "./fort.ts";
import { type Leg, refuse, type Verdict } from "./leg.ts";
import { MAX_NAME_LENGTH, PARTY_SIZE, SHOT_LIMIT } from "./measures.ts";
import { actionNumbered, actionsOn, itemNumbered, MEALS, TACTICS } from "./menus.ts";
import { faceRiders, fightRiders, offerTactics } from "./riders.ts";
import { buyInStore, goBackInStore } from "./store.ts";
import type { Stage, TrailMove } from "./types.ts";

const NOT_ASKED = refuse({ kind: "notAsked" });
const STORE: Stage = { kind: "store", spent: [] };

export const judge = (leg: Leg, stage: Stage, move: TrailMove): Verdict =>
  match(move)
    .with({ kind: "act" }, ({ action }) => (stage.kind === "action" ? act(leg, action) : NOT_ASKED))
    .with({ kind: "eat" }, ({ meal }) => (stage.kind === "eat" ? eat(leg, meal) : NOT_ASKED))
    .with({ kind: "tactic" }, ({ tactic }) =>
      stage.kind === "riders" ? faceRiders(leg, stage, tactic) : NOT_ASKED,
    )
    .with({ kind: "choose" }, ({ number }) => choose(leg, stage, number))
    .with({ kind: "spend" }, ({ dollars }) => spend(leg, stage, dollars))
    .with({ kind: "back" }, () => goBack(leg, stage))
    .with({ kind: "shoot" }, ({ seconds }) => shoot(leg, stage, seconds))
    .with({ kind: "misfire" }, () => shoot(leg, stage, SHOT_LIMIT))
    .with({ kind: "answer" }, ({ yes }) => answer(leg, stage, yes))
    .with({ kind: "name" }, ({ names }) => nameParty(leg, stage, names))
    .exhaustive();

function answer(leg: Leg, stage: Stage, yes: boolean): Verdict {
  if (stage.kind === "mourning") return mourn(leg, stage, yes);
  if (stage.kind !== "instructions") return NOT_ASKED;
  if (yes) leg.events.push({ kind: "instructions" });
  return leg.edition.namesParty ? { kind: "naming" } : STORE;
}

function nameParty(leg: Leg, stage: Stage, names: readonly string[]): Verdict {
  if (stage.kind !== "naming") return NOT_ASKED;
  const fits = (name: string): boolean => [...name].length <= MAX_NAME_LENGTH;
  if (names.length > PARTY_SIZE || !names.every(fits)) return refuse({ kind: "badNames" });
  leg.journey.party = [...names];
  return STORE;
}

function spend(leg: Leg, stage: Stage, dollars: number): Verdict {
  if (!Number.isFinite(dollars)) return refuse({ kind: "notWholeDollars" });
  if (stage.kind === "store") return buyInStore(leg, stage.spent, dollars);
  return stage.kind === "fort" ? buyAtFort(leg, stage.earlier, dollars) : NOT_ASKED;
}

function goBack(leg: Leg, stage: Stage): Verdict {
  if (!leg.edition.canGoBackInShops) return NOT_ASKED;
  if (stage.kind === "store") return goBackInStore(stage.spent);
  return stage.kind === "fort" ? goBackAtFort(leg, stage.earlier) : NOT_ASKED;
}

function choose(leg: Leg, stage: Stage, number: number): Verdict {
  const { edition, journey } = leg;
  const notOn = (menu: readonly unknown[]): Verdict =>
    refuse({ kind: "notOnMenu", count: menu.length });

  if (stage.kind === "action") {
    const action = actionNumbered(edition, journey.turn, number);
    return action ? act(leg, action) : notOn(actionsOn(journey.turn));
  }
  if (stage.kind === "eat") {
    const meal = itemNumbered(edition, MEALS, number);
    if (meal) return eat(leg, meal);
    return edition.isStrict ? notOn(MEALS) : stage;
  }
  if (stage.kind === "riders") {
    const tactic = itemNumbered(edition, TACTICS, number);
    if (tactic) return faceRiders(leg, stage, tactic);
    return edition.isStrict ? notOn(TACTICS) : offerTactics(leg, stage);
  }
  return NOT_ASKED;
}

function shoot(leg: Leg, stage: Stage, seconds: number): Verdict {
  if (stage.kind !== "shot") return NOT_ASKED;
  if (!Number.isFinite(seconds) || seconds < 0) return refuse({ kind: "badTime" });
  const score = Math.min(seconds, SHOT_LIMIT);
  return match(stage)
    .with({ target: "hunt" }, () => hunt(leg, score))
    .with({ target: "riders" }, ({ tactic }) => fightRiders(leg, tactic, score))
    .with({ target: "bandits" }, () => fightBandits(leg, score))
    .with({ target: "animals" }, () => fightAnimals(leg, score))
    .exhaustive();
}
