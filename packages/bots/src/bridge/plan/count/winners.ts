import { type BySuit, type Card, SUITS, type Suit, suitOf } from "@parlor/core/bridge";
import { bySuit } from "@parlor/core/bridge/internal";
import {
  bestAnswers,
  bestOf,
  likelyOutcomes,
  type Outcome,
  type Turn,
  worstOf,
} from "../outcomes.ts";
import {
  isMaster,
  longerIn,
  opposite,
  PLACES,
  type Place,
  type Position,
  sizeOf,
  sumOf,
} from "../position.ts";
import { topTricksIn } from "../rounds.ts";
import { cash } from "./cash.ts";

/** Top cards that are not counted, since there is no sure way to cash them. */
export interface Stranded {
  readonly suit: Suit;
  readonly place: Place;
  readonly count: number;
  /** The other hand has some of the suit, but they are in the way. */
  readonly isBlocked: boolean;
}

/** The tricks that can be cashed however the cards lie, unless they are ruffed. */
export interface Winners {
  readonly kind: "winners";
  /** With the trick in progress, if it is ours. */
  readonly bySuit: BySuit<number>;
  readonly stranded: Stranded | null;
  /** The worst way for this trick to end, which is what was counted. */
  readonly outcome: Outcome;
}

const withTrick = (cashed: BySuit<number>, wonWith: Card | null): BySuit<number> =>
  bySuit((suit) => cashed[suit] + Number(wonWith !== null && suitOf(wonWith) === suit));

/** Without the lead, we must reckon on getting it in the less useful hand. */
function cashAfter({ position, leader }: Outcome): BySuit<number> {
  if (leader) return cash(position, leader);
  const hasMaster = (place: Place): boolean =>
    SUITS.some((suit) => position.ours[place][suit].some((card) => isMaster(position, card)));
  const lines = PLACES.filter(hasMaster).map((place) => cash(position, place));
  return lines.length > 0 ? bestOf(lines, (line) => -sumOf(line)) : bySuit(() => 0);
}

function strandedIn(position: Position, cashed: BySuit<number>): Stranded | null {
  const uncashed = (suit: Suit): number => topTricksIn(position, suit) - cashed[suit];
  const suit = bestOf(SUITS, uncashed);
  const count = Math.min(uncashed(suit), sizeOf(position, "hand") - sumOf(cashed));
  const place = longerIn(position, suit);
  const isBlocked = position.ours[opposite(place)][suit].length > 0;
  return count > 0 ? { suit, place, count, isBlocked } : null;
}

export function countWinners(turn: Turn): Winners {
  const outcomes = turn.position.trumps ? likelyOutcomes(turn) : turn.outcomes;
  const { outcome, cashed } = worstOf(
    bestAnswers(outcomes, (outcome) => {
      const cashed = cashAfter({ ...outcome, position: { ...outcome.position, trumps: null } });
      return { outcome, cashed, tricks: sumOf(cashed) + Number(outcome.wonWith !== null) };
    }),
  );
  const stranded = strandedIn(outcome.position, cashed);
  // A card of this trick's suit may be good only if the trick goes as was supposed.
  const isUnsure =
    stranded?.suit === turn.led && turn.knowledge.trick.cards.length < 3 && outcome.isSupposed;
  return {
    kind: "winners",
    bySuit: withTrick(cashed, outcome.wonWith),
    stranded: isUnsure ? null : stranded,
    outcome,
  };
}

/**
 * So many tricks from here on without losing the lead, however the cards lie, by the suit that wins
 * each if the next defender plays low. It is `null` if they cannot be taken.
 */
export function sureTricks({ outcomes }: Turn, tricks: number): BySuit<number> | null {
  let line: BySuit<number> | null = null;
  // The last are the worst, and so settle it soonest.
  for (const answers of outcomes.toReversed()) {
    line = null;
    for (const { position, leader, wonWith } of answers) {
      const cashed =
        leader && withTrick(cash(position, leader, tricks - Number(wonWith !== null)), wonWith);
      if (!cashed || sumOf(cashed) < tricks) continue;
      line = cashed;
      break;
    }
    if (!line) return null;
  }
  return line;
}
