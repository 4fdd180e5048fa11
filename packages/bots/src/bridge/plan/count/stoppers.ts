import type { Card, Suit } from "@parlor/core/bridge";
import { countAbove } from "../../carding/cards.ts";
import {
  bestAnswers,
  likelyOutcomes,
  ownerOfTrick,
  suitsAttacked,
  type Turn,
  worstOf,
} from "../outcomes.ts";
import { longerIn, longestHeld, PLACES, type Position } from "../position.ts";
import { countWon, oursIn, roundsIn, usualLength } from "../rounds.ts";

/** Touching honours with enough guards, such as QJx or Qx opposite Jxx, stop a suit that is led at them. */
function withSlowStopper(position: Position, suit: Suit): number {
  const below = (card: Card): number => countAbove(card, position.theirs[suit]);
  const ranks = oursIn(position, suit).map(below);
  const masters = ranks.filter((rank) => rank === 0).length;
  const rank = ranks[masters] ?? 0;
  const lengths = PLACES.flatMap((place) => {
    const held = position.ours[place][suit];
    return held.filter((card) => below(card) === rank).map(() => held.length - masters);
  }).toSorted((one, other) => other - one);
  const [longer = 0, shorter = 0] = lengths;
  return masters + Number(rank > 0 && longer > rank && shorter >= rank);
}

/** The rounds of a suit that we are sure to win while a defender may still have some. */
export function stoppersIn(position: Position, suit: Suit): number {
  const longest = longestHeld(position, suit);
  const fromTop = countWon(roundsIn(position, suit, longest).slice(0, longest));
  const { length } = position.ours[longerIn(position, suit)][suit];
  return Math.max(fromTop, Math.min(withSlowStopper(position, suit), length, longest));
}

/** The same, whatever becomes of the trick in progress. A trick that is surely ours is not counted. */
export function stoppersAt(
  turn: Turn,
  suit: Suit,
): { stoppers: number; isAfterThisTrick: boolean } {
  if (suit !== turn.led)
    return { stoppers: stoppersIn(turn.position, suit), isAfterThisTrick: false };
  const answers = bestAnswers(likelyOutcomes(turn), (outcome) => ({
    outcome,
    tricks: stoppersIn(outcome.position, suit) + Number(outcome.wonWith !== null),
  }));
  const isWon = ownerOfTrick(turn) === "ours";
  return { stoppers: worstOf(answers).tricks - Number(isWon), isAfterThisTrick: isWon };
}

/** How often we can lose the lead before a suit that they have led may cost more than `spare` tricks. */
export const leadsToSpare = (turn: Turn, spare: number): number =>
  Math.min(
    ...suitsAttacked(turn).map((suit) => {
      const { stoppers } = stoppersAt(turn, suit);
      const { length } = turn.position.ours[longerIn(turn.position, suit)][suit];
      const theirs = usualLength(turn.position, suit);
      return length > theirs ? spare : Math.max(stoppers, spare - theirs + stoppers);
    }),
  );
