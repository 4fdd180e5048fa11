import { holding } from "./cards";
import { runsOf } from "./runs";
import { lengthOf, Trick, trumps } from "./trick";

// Small numbers that describe a position, from which the rows of weights are chosen.

export const KINDS = 3;
export const TRICKS_NEEDED = 16;
export const BALANCES = 25;

/** 0 with no trumps in play, 1 for the trump suit, and 2 for a side suit. @inline */
export function kindOf(trick: Trick, suit: i32): i32 {
  return trick.cards & trumps ? 2 - i32(suit === 0) : 0;
}

/** Who holds the suit's top `count` cards: two bits for each. @inline */
export function owners(trick: Trick, suit: i32, count: i32): i32 {
  const top = (1 << count) - 1;
  return (holding(trick.theirs, suit) & top) | ((holding(trick.later, suit) & top) << count);
}

/** The four lengths in a suit, each counted up to 3: two bits for each. @inline */
export function lengths(shape: u64, suit: i32): i32 {
  const nibbles = shape >> (suit << 2);
  const isLong = ((nibbles >> 2) | (nibbles >> 3)) & 0x0001000100010001;
  const capped = (nibbles & 0x0003000300030003) | (isLong * 3);
  // The product gathers the four lanes into its top one.
  return i32((capped * 0x0001000400100040) >> 48) & 255;
}

/** The seats that hold a suit: a bit for each. @inline */
export function holders(shape: u64, suit: i32): i32 {
  const nibbles = (shape >> (suit << 2)) & 0x000f000f000f000f;
  const isHeld = ((nibbles + 0x000f000f000f000f) >> 4) & 0x0001000100010001;
  return i32((isHeld * 0x0001000200040008) >> 48) & 15;
}

/** How many tricks each side still needs, each counted up to 4. @inline */
export function tricksNeeded(trick: Trick, need: i32): i32 {
  return min(need - 1, 3) * 4 + min(trick.left - need, 3);
}

/** From 0 to 4, as `one` is much shorter than `other` up to much longer. @inline */
function compare(one: i32, other: i32): i32 {
  return max(-2, min(2, one - other)) + 2;
}

/** How a seat's length compares with partner's, and the longer of theirs with the enemy's. @inline */
export function balance(shape: u64, seat: i32, suit: i32): i32 {
  const own = lengthOf(shape, seat, suit);
  const partner = lengthOf(shape, seat ^ 2, suit);
  const enemy = max(lengthOf(shape, seat ^ 1, suit), lengthOf(shape, seat ^ 3, suit));
  return compare(own, partner) * 5 + compare(max(own, partner), enemy);
}

/** How many different cards a holding has to choose from, up to 3. @inline */
export function choices(cards: i32): i32 {
  return min(popcnt(runsOf(cards)), 3);
}
