// A set of cards is one 64-bit word with a 16-bit lane for each suit. Ranks are relative: bit 0 of
// a lane is the highest card still in play, so positions that differ only in which cards have gone
// are the same position. Trumps, if there are any, are lane 0. A card is the index of its bit.

/** The highest card of each suit. */
export const MASTERS: u64 = 0x0001000100010001;
const LANE: u64 = 0xffff;

export function only(card: i32): u64 {
  return u64(1) << card;
}

export function suitOf(card: i32): u64 {
  return LANE << (card & 48);
}

/** One suit of a set, moved down to the low bits. */
export function holding(cards: u64, suit: i32): i32 {
  return i32(cards >> (suit << 4)) & 0xffff;
}

export function highest(cards: u64): i32 {
  return i32(ctz(cards));
}

export function lowest(cards: u64): i32 {
  return 63 - i32(clz(cards));
}

/** The top card of each run of touching cards. Any card of a run does as well as another. */
export function runTops(cards: u64): u64 {
  return cards & ~(cards << 1);
}

/** The last card of the run that starts at `top`. Both are sets of one card. @inline */
export function runBottom(cards: u64, top: u64): u64 {
  return ((cards + top) & ~cards) >> 1;
}

/** A set's one card, and all those above it in its `suit`. @inline */
export function downTo(card: u64, suit: u64): u64 {
  return ((card << 1) - 1) & suit;
}
