import { type Advice, type Bot, pickUp } from "@parlor/core";
import {
  type BoardView,
  type BridgeBoard,
  type BySide,
  STANDARD_CARDING,
  type Strength,
} from "@parlor/core/bridge";
import { bySide, showCard } from "@parlor/core/bridge/internal";
import { Bidder } from "./bidding/bidder.ts";
import type { System } from "./bidding/system.ts";
import { turnFinder } from "./bidding/turn-finder.ts";
import { knowledgeOf } from "./knowledge.ts";
import { describePlan } from "./plan/describe-plan.ts";
import { shouldContest } from "./play/claims.ts";
import { EFFORTS } from "./play/effort.ts";
import { chooseCard } from "./play/player.ts";
import type { Scoring } from "./play/regret.ts";
import type { PlaySettings } from "./play/settings.ts";
import { SAYC } from "./systems/system-of.ts";

/** How well a robot plays, what it plays for, and what its calls and cards mean. */
export interface RobotOptions {
  /** `club` unless given. */
  readonly strength?: Strength;
  /** `imps` unless given. */
  readonly scoring?: Scoring;
  /** One for all four players, or one for each side. SAYC unless given. */
  readonly system?: System | BySide<System>;
  /** Whether it believes the defenders' leads and signals. It does unless told not to, and always gives them. */
  readonly readsSignals?: boolean;
}

/** A player for any seat of a board. It never claims. */
export function createRobot({
  strength = "club",
  scoring = "imps",
  system = SAYC,
  readsSignals = true,
}: RobotOptions = {}): Bot<BridgeBoard> {
  const bidder = new Bidder(system, { strength, scoring });
  const settings: PlaySettings = {
    turnAt: turnFinder(system),
    cardings: bySide(
      (side) => ("chapters" in system ? system : system[side]).carding ?? STANDARD_CARDING,
    ),
    readsSignals,
    scoring,
    effort: EFFORTS[strength],
  };
  return {
    advise({ view, chance }) {
      if (!view.play) return adviseCall(view, bidder);
      const knowledge = knowledgeOf(view, view.play);
      const dice = pickUp(chance);
      if (view.claim)
        return answerClaim(shouldContest(knowledge, view.seat, view.claim.tricks, settings, dice));
      const { card, why } = chooseCard(knowledge, settings, dice);
      const plan = describePlan(knowledge, card);
      return {
        move: { kind: "card", card },
        why: plan ? `${plan} Why the ${showCard(card)}? ${why}` : why,
      };
    },
  };
}

function adviseCall(
  { hands, seat, auction, vulnerable }: BoardView,
  bidder: Bidder,
): Advice<BridgeBoard> {
  const { call, why } = bidder.choose(hands[seat] ?? [], auction, vulnerable);
  return { move: { kind: "call", call }, why };
}

const answerClaim = (isContested: boolean): Advice<BridgeBoard> =>
  isContested
    ? { move: { kind: "contest" }, why: "The cards could lie so that we do better." }
    : { move: { kind: "agree" }, why: "However the cards seem to lie, we can do no better." };
