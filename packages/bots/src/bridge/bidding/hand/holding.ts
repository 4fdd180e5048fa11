import { type BySuit, type Hand, SUITS, type Suit } from "@parlor/core/bridge";
import { placeInPack } from "@parlor/core/bridge/internal";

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
  const pairs = cards - ((cards >> 1) & 0x5555);
  const fours = (pairs & 0x3333) + ((pairs >> 2) & 0x3333);
  const eights = (fours + (fours >> 4)) & 0x0f0f;
  return (eights + (eights >> 8)) & 0x1f;
}

export const hcpIn = (cards: number): number =>
  4 * (cards & ACE) + 3 * ((cards >> 1) & 1) + 2 * ((cards >> 2) & 1) + ((cards >> 3) & 1);

function cardsOf(hand: Hand): BySuit<number> {
  const cards = { S: 0, H: 0, D: 0, C: 0 };
  for (const card of hand) {
    const place = placeInPack(card);
    cards[SUITS[Math.floor(place / 13)] ?? "S"] |= 1 << (place % 13);
  }
  return cards;
}

/** Sampling makes millions of these, so it sorts its four lengths by hand. */
export function holdingWith(cards: BySuit<number>): Holding {
  const { S, H, D, C } = cards;
  const lengths = { S: countOf(S), H: countOf(H), D: countOf(D), C: countOf(C) };
  const [major, minor] = [Math.max(lengths.S, lengths.H), Math.max(lengths.D, lengths.C)];
  const [otherMajor, otherMinor] = [lengths.S + lengths.H - major, lengths.D + lengths.C - minor];
  const [one, other] = [Math.min(major, minor), Math.max(otherMajor, otherMinor)];
  const pattern = [
    Math.max(major, minor),
    Math.max(one, other),
    Math.min(one, other),
    Math.min(otherMajor, otherMinor),
  ];
  return { cards, lengths, pattern, hcp: hcpIn(S) + hcpIn(H) + hcpIn(D) + hcpIn(C) };
}

export const holdingOf = (hand: Hand): Holding => holdingWith(cardsOf(hand));

export const sumOver = (worth: (suit: Suit) => number): number =>
  worth("S") + worth("H") + worth("D") + worth("C");
