import { type BySuit, type Card, PACK, SUITS, type Suit, suitOf } from "@parlor/core/bridge";
import { bySuit, heightOf } from "@parlor/core/bridge/internal";

/** As `heightOf` counts. */
export const HEIGHT = { ten: 10, jack: 11, queen: 12, king: 13, ace: 14 } as const;

const WHOLE_SUITS = bySuit((suit) => PACK.filter((card) => suitOf(card) === suit));

/** From the ace down. */
export const wholeSuit = (suit: Suit): readonly Card[] => WHOLE_SUITS[suit];

/** A ten or higher. */
export const isHonour = (card: Card): boolean => heightOf(card) >= HEIGHT.ten;

export const isAbove = (card: Card, other: Card): boolean =>
  suitOf(card) === suitOf(other) && heightOf(card) > heightOf(other);

/** How many of the `others` outrank a card. Two cards with the same answer are equals against them. */
export const countAbove = (card: Card, others: readonly Card[]): number =>
  others.reduce((count, other) => count + Number(isAbove(other, card)), 0);

/** A suit's cards from the top, as a `Holding` has them. */
export const cardsFrom = (suit: Suit, bits: number): Card[] =>
  wholeSuit(suit).filter((_, rank) => bits & (1 << rank));

export const handFrom = (cards: BySuit<number>): Card[] =>
  SUITS.flatMap((suit) => cardsFrom(suit, cards[suit]));

/** Every way of choosing among some bits, from all to none. */
export function subsetsOf(bits: number): number[] {
  const subsets = [bits];
  for (let some = bits; some > 0; subsets.push(some)) some = (some - 1) & bits;
  return subsets;
}
