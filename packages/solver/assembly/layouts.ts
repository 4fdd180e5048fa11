import { holding, MASTERS } from "./cards";
import { Trick } from "./trick";

// A layout is how one suit lies: `theirs` in the low half, with a bit above the last card, and
// `later` in the high half. A search meets few layouts, and each very often, so what depends only
// on a layout is worked out once and cached.

/** The bits above these are free, for whatever else a cached answer depends on. */
export const LAYOUT_BITS = 29;
export const EMPTY_LAYOUT = 1;

/** The four suits' layouts. @inline */
export function layoutsOf(owners: v128, cards: u64): v128 {
  const marked = v128.or(owners, v128.replace_lane<u64>(i64x2.splat(0), 0, cards + MASTERS));
  return v128.shuffle<u16>(marked, marked, 0, 4, 1, 5, 2, 6, 3, 7);
}

/** @inline */
export function layoutOf(trick: Trick, suit: i32): u32 {
  return holding(trick.theirs + trick.cards + MASTERS, suit) | (holding(trick.later, suit) << 16);
}

/** @inline */
export function cardsOf(layout: u32): i32 {
  return 0x7fffffff >> clz(layout & 0xffff);
}

/** @inline */
export function holdingIn(layout: u32, seat: i32): i32 {
  const theirs = layout ^ ((seat & 1) - 1);
  const later = layout ^ ((seat >> 1) - 1);
  return cardsOf(layout) & theirs & (later >> 16);
}

/** @inline */
export function lengthIn(layout: u32, seat: i32): i32 {
  return popcnt(holdingIn(layout, seat));
}
