import { SUITS, type Suit } from "@parlor/core/bridge";

/** Some of the four suits, a bit for each. */
export type SuitSet = number;

export const ALL_SUITS: SuitSet = 0b1111;

export const setOf = (suit: Suit): SuitSet =>
  suit === "S" ? 1 : suit === "H" ? 2 : suit === "D" ? 4 : 8;

export const isIn = (set: SuitSet, suit: Suit): boolean => (set & setOf(suit)) !== 0;

export const suitsWhere = (test: (suit: Suit) => boolean): SuitSet =>
  SUITS.reduce((set, suit) => (test(suit) ? set | setOf(suit) : set), 0);

const LISTS = Array.from({ length: ALL_SUITS + 1 }, (_, set) =>
  SUITS.filter((suit) => isIn(set, suit)),
);

/** Highest first. */
export const suitsIn = (set: SuitSet): readonly Suit[] => LISTS[set] ?? [];

export const isMajor = (suit: Suit): boolean => suit === "S" || suit === "H";
