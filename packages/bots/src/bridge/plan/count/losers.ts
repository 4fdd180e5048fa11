import { type BySuit, cardsIn, dummyOf, SUITS, type Suit } from "@parlor/core/bridge";
import { bySuit } from "@parlor/core/bridge/internal";
import { bestAnswers, likelyOutcomes, type Outcome, type Turn, worstOf } from "../outcomes.ts";
import { byPlace, type Place, type Position, positionOf, sumOf } from "../position.ts";
import {
  countLost,
  lengthsToTry,
  type Round,
  roundsIn,
  type Split,
  splitFor,
  usualLength,
} from "../rounds.ts";

/**
 * The cards in the hand with longer trumps that neither hand's high cards take care of, if every
 * missing honour lies badly and each suit breaks as usual.
 */
export interface Losers {
  readonly kind: "losers";
  readonly place: Place;
  /** Without the trick in progress. */
  readonly bySuit: BySuit<number>;
  /** The suits in which a worse break than this would add to them. */
  readonly splits: readonly { readonly suit: Suit; readonly split: Split }[];
  /** The worst way for this trick to end, which is what was counted. */
  readonly outcome: Outcome;
}

/** The hand to count losers in, or `null` where it has too few trumps for that to mean anything. */
export function longTrumpHand({ knowledge, led, position: after }: Turn): Place | null {
  const position = positionOf(knowledge);
  const { trumps, ours } = position;
  if (!trumps) return null;
  const { contract, played, trick } = knowledge;
  const seats = { hand: contract.declarer, dummy: dummyOf(contract) };
  const gone = byPlace((place) => cardsIn(played[seats[place]], trumps));
  // As the trick began, so that the count does not change hands in the middle of one.
  const lengths = byPlace(
    (place) =>
      ours[place][trumps].length + gone[place].filter((card) => trick.cards.includes(card)).length,
  );
  const surplus =
    lengths.dummy - lengths.hand ||
    gone.dummy.length + ours.dummy[trumps].length - gone.hand.length - ours.hand[trumps].length;
  const place = surplus > 0 ? "dummy" : "hand";
  const length = led === trumps ? lengths[place] : after.ours[place][trumps].length;
  return length >= Math.max(1, usualLength(position, trumps)) ? place : null;
}

/** The rounds of a suit in which a hand has a card. */
export const roundsHeld = (
  position: Position,
  place: Place,
  suit: Suit,
  theirLength: number = usualLength(position, suit),
): Round[] => roundsIn(position, suit, theirLength).slice(0, position.ours[place][suit].length);

export function countLosers(turn: Turn, place: Place): Losers {
  const { outcome, losers } = worstOf(
    bestAnswers(likelyOutcomes(turn), (outcome) => {
      const losers = bySuit((suit) => countLost(roundsHeld(outcome.position, place, suit)));
      return { outcome, losers, tricks: -sumOf(losers) - Number(outcome.leader === null) };
    }),
  );
  const { position } = outcome;
  const splits = SUITS.flatMap((suit) => {
    const worst = lengthsToTry(position, suit).find(
      (length) => countLost(roundsHeld(position, place, suit, length)) <= losers[suit],
    );
    const split = worst !== undefined && splitFor(position, suit, worst);
    return split ? { suit, split } : [];
  });
  return { kind: "losers", place, bySuit: losers, splits, outcome };
}
