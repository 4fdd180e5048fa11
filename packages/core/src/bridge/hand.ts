import {
  type BySuit,
  bySuit,
  type Card,
  type Rank,
  rankOf,
  SUITS,
  type Suit,
  suitOf,
} from "./card.ts";

/** Thirteen cards when dealt, and fewer as they are played. */
export type Hand = readonly Card[];

export const HAND_SIZE = 13;

const POINTS: Partial<Record<Rank, number>> = { A: 4, K: 3, Q: 2, J: 1 };
const CONTROLS: Partial<Record<Rank, number>> = { A: 2, K: 1 };
const TOP_HONOURS: readonly Rank[] = ["A", "K", "Q"];

const count = (hand: Hand, scale: Partial<Record<Rank, number>>): number =>
  hand.reduce((sum, card) => sum + (scale[rankOf(card)] ?? 0), 0);

/** A hand's cards of one suit, in the order in which the hand has them. */
export const cardsIn = (hand: Hand, suit: Suit): Card[] =>
  hand.filter((card) => suitOf(card) === suit);

/** Four for an ace, three for a king, two for a queen and one for a jack. */
export const highCardPoints = (hand: Hand): number => count(hand, POINTS);

/** Two for an ace and one for a king. */
export const controls = (hand: Hand): number => count(hand, CONTROLS);

/** The length of each suit. */
export const shapeOf = (hand: Hand): BySuit<number> => bySuit((suit) => cardsIn(hand, suit).length);

/** The lengths without their suits, longest first, such as `[5, 3, 3, 2]`. */
export const patternOf = (hand: Hand): number[] =>
  Object.values(shapeOf(hand)).sort((a, b) => b - a);

/** 4-3-3-3, 4-4-3-2 or 5-3-3-2. */
export const isBalanced = (hand: Hand): boolean =>
  ["4333", "4432", "5332"].includes(patternOf(hand).join(""));

/** The losing-trick count: each missing ace, king and queen, as far as the suit is long. */
export function losers(hand: Hand): number {
  const missing = SUITS.flatMap((suit) => {
    const held = cardsIn(hand, suit).map(rankOf);
    return TOP_HONOURS.slice(0, held.length).filter((honour) => !held.includes(honour));
  });
  return missing.length;
}
