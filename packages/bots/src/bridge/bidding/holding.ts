import { type BySuit, type Hand, SUITS, type Suit } from "@parlor/core/bridge";
import { bySuit, placeInPack } from "@parlor/core/bridge/internal";

/** A hand as a bidder counts it. */
export interface Holding {
  /** Bit 0 is the ace, bit 1 the king, and so on. */
  readonly cards: BySuit<number>;
  readonly lengths: BySuit<number>;
  /** Longest first. */
  readonly pattern: readonly number[];
  readonly hcp: number;
}

export const ACE = 1;
export const KING = 2;
export const QUEEN = 4;
export const JACK = 8;
export const TEN = 16;
export const TOP_THREE: number = ACE | KING | QUEEN;

export function countOf(cards: number): number {
  let count = 0;
  for (let rest = cards; rest !== 0; rest &= rest - 1) count += 1;
  return count;
}

export const hcpIn = (cards: number): number =>
  4 * (cards & ACE) + 3 * ((cards >> 1) & 1) + 2 * ((cards >> 2) & 1) + ((cards >> 3) & 1);

export function holdingOf(hand: Hand): Holding {
  const cards = { S: 0, H: 0, D: 0, C: 0 };
  for (const card of hand) {
    const place = placeInPack(card);
    cards[SUITS[Math.floor(place / 13)] ?? "S"] |= 1 << (place % 13);
  }
  const lengths = bySuit((suit) => countOf(cards[suit]));
  const pattern = SUITS.map((suit) => lengths[suit]).sort((a, b) => b - a);
  return { cards, lengths, pattern, hcp: sumOver((suit) => hcpIn(cards[suit])) };
}

export const sumOver = (worth: (suit: Suit) => number): number =>
  worth("S") + worth("H") + worth("D") + worth("C");
