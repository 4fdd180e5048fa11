import type { Suit } from "@parlor/core/bridge";
import { SEAT_NAMES, showCard } from "@parlor/core/bridge/internal";
import { match } from "ts-pattern";
import type { Danger } from "../dangers.ts";
import type { TheirTrumps } from "../trumps.ts";
import { counted, HAND_NAMES, number, OWNERS, suitNoun } from "./phrases.ts";

function describeTheirSuit(danger: Extract<Danger, { kind: "theirSuit" }>, noun: string): string {
  const { held, holder, stoppers, isAfterThisTrick, isHoldingUp } = danger;
  const have = holder
    ? `${SEAT_NAMES[holder]} has ${number(held)} left`
    : `they have ${number(held)} left`;
  if (isHoldingUp)
    return `the danger is ${noun}s, where ${have}, and holding up may run one defender out of them`;
  const when = isAfterThisTrick ? "after this trick " : "";
  if (stoppers > 1)
    return `they have attacked ${noun}s, where ${when}you have ${counted(stoppers, "sure stopper")}`;
  const guard = stoppers === 1 ? "only one sure stopper" : "no sure stopper";
  const keepOut = holder && stoppers === 0 ? `, so that is the hand to keep off lead` : "";
  return `the danger is ${noun}s: ${have}, and ${when}you have ${guard}${keepOut}`;
}

/** As a clause. */
export function describeDanger(danger: Danger, trumps: Suit | null): string {
  const noun = suitNoun(danger.suit, trumps);
  return match(danger)
    .with({ kind: "theirSuit" }, (theirs) => describeTheirSuit(theirs, noun))
    .with(
      { kind: "leadThrough" },
      ({ seat, card, place }) =>
        `${SEAT_NAMES[seat]} is the hand to keep off lead: the danger is a ${noun} through ${OWNERS[place]} ${showCard(card)}`,
    )
    .with(
      { kind: "ruff" },
      ({ seat }) => `${SEAT_NAMES[seat]} has no ${noun}s left, and may ruff one`,
    )
    .with(
      { kind: "shortSuit" },
      ({ held }) => `with only ${counted(held, noun)} out, the danger is a ruff`,
    )
    .with({ kind: "entry" }, ({ place, card }) =>
      card
        ? `outside ${noun}s, the ${showCard(card)} is the only sure entry to ${HAND_NAMES[place]}`
        : `outside ${noun}s, ${HAND_NAMES[place]} has no sure entry`,
    )
    .exhaustive();
}

/** As a clause. */
export function describeTrumps({ held, holder, play }: TheirTrumps): string {
  const owner = holder ? `${SEAT_NAMES[holder]} has` : "they have";
  const out = `${owner} ${number(held)} left`;
  return match(play)
    .with({ kind: "draw" }, () => `draw trumps now: ${out}`)
    .with(
      { kind: "drawSome" },
      ({ place }) =>
        `${owner} ${counted(held, "trump")} left, but keep enough in ${place} to ruff with`,
    )
    .with(
      { kind: "ruffFirst" },
      ({ place }) =>
        `ruff before drawing all their trumps, or ${HAND_NAMES[place]} may have too few left`,
    )
    .with(
      { kind: "discardFirst" },
      () => "trumps can wait, since leading them could let the defenders in too soon",
    )
    .with(
      { kind: "cross" },
      ({ place }) => `trumps are best led from ${HAND_NAMES[place]}, so cross first`,
    )
    .with(
      { kind: "master" },
      ({ card }) => `their last trump, the ${showCard(card)}, beats yours whenever it is played`,
    )
    .with(
      { kind: "outnumbered" },
      () => `${owner} ${counted(held, "trump")} left, which you may not be able to draw`,
    )
    .with(
      { kind: "soon" },
      () => `plan to draw their ${held === 1 ? "last trump" : counted(held, "trump")} early`,
    )
    .with({ kind: "later" }, () => `${owner} ${counted(held, "trump")} still to be drawn`)
    .exhaustive();
}
