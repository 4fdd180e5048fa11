import { type Card, PACK, RANKS, SUITS } from "@parlor/core/bridge";

// Robots ask about endings so often that reading the cards can cost more than the search. So they
// are read once, into bits, and nothing is allocated.

/** For each seat from North, and each suit from spades, a bit for each rank: the ace is bit 0. */
export type Holdings = Int32Array;

export const NO_CARD = -1;

const keyOf = (card: string): number => (card.charCodeAt(0) << 8) | card.charCodeAt(1);

const CODES = new Int8Array(1 << 15).fill(NO_CARD);
for (const [place, card] of PACK.entries()) {
  CODES[keyOf(card)] = 16 * Math.floor(place / RANKS.length) + (place % RANKS.length);
}

/** Sixteen times the suit, plus the rank. Anything that is not a card gives `NO_CARD`. */
export function codeOf(card: unknown): number {
  if (typeof card !== "string" || card.length !== 2 || card.charCodeAt(1) > 0xff) return NO_CARD;
  return CODES[keyOf(card)] ?? NO_CARD;
}

export const cardAt = (suit: number, rank: number): Card =>
  PACK[RANKS.length * suit + rank] ?? "SA";

export const newHoldings = (): Holdings => new Int32Array(4 * SUITS.length);

export const holdingOf = (holdings: Holdings, seat: number, suit: number): number =>
  holdings[4 * seat + suit] ?? 0;

/** The cards of a suit that anyone holds. */
export const wholeSuit = (holdings: Holdings, suit: number): number =>
  holdingOf(holdings, 0, suit) |
  holdingOf(holdings, 1, suit) |
  holdingOf(holdings, 2, suit) |
  holdingOf(holdings, 3, suit);

/** The best rank in a holding that is not empty. */
export const topRank = (holding: number): number => 31 - Math.clz32(holding & -holding);

export function lengthOf(holding: number): number {
  const pairs = holding - ((holding >> 1) & 0x5555);
  const fours = (pairs & 0x3333) + ((pairs >> 2) & 0x3333);
  const eights = (fours + (fours >> 4)) & 0x0f0f;
  return (eights + (eights >> 8)) & 0x1f;
}
