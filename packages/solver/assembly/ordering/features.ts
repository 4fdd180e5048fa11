import { MASTERS } from "../cards";
import { cardsOf, holdingIn, lengthIn } from "../layouts";
import { bottomOf, runsOf, topOf } from "../runs";
import { Trick, trumps } from "../trick";

// Small numbers that describe a position, from which the rows of weights are chosen. Each constant
// is how many values the function of the same name has.

export const KINDS = 3;
export const TRICKS_NEEDED = 16;
export const SHORTFALLS = 16;
export const ENTRIES = 36;
export const BALANCES = 25;
export const LENGTHS = 256;
export const PECKING_ORDERS = 512;

/** 0 with no trumps in play, 1 for the trump suit, and 2 for a side suit. @inline */
export function kindOf(trick: Trick, suit: i32): i32 {
  return i32((trick.cards & trumps) !== 0) << i32(suit !== 0);
}

/** How many tricks each side still needs, each counted up to 4. @inline */
export function tricksNeeded(trick: Trick, need: i32): i32 {
  return min(need - 1, 3) * 4 + min(trick.left - need, 3);
}

/** @inline */
function shortfall(cards: u64, need: i32): i32 {
  return max(0, min(3, need - i32(popcnt(cards & ~(cards + MASTERS)))));
}

/** How many more tricks each side needs than it has top cards, each counted up to 3. @inline */
export function shortfalls(trick: Trick, need: i32): i32 {
  return (
    shortfall(trick.cards ^ trick.theirs, need) * 4 + shortfall(trick.theirs, trick.left - need + 1)
  );
}

/** @inline */
function masters(hand: u64, most: i32): i32 {
  return min(i32(popcnt(hand & MASTERS)), most);
}

/** In how many suits each hand has the top card: up to two for the leader's side, and one for the other. @inline */
export function entries(trick: Trick): i32 {
  const ours = masters(trick.hand0, 2) * 3 + masters(trick.hand2, 2);
  return ours * 4 + masters(trick.hand1, 1) * 2 + masters(trick.hand3, 1);
}

/** Who holds the suit's top `count` cards: two bits for each. @inline */
export function owners(layout: u32, count: i32): i32 {
  const top = ((1 << count) - 1) & cardsOf(layout);
  return (layout & top) | (((layout >> 16) & top) << count);
}

/** The lengths of two seats in a suit, each counted up to 3: two bits for each. @inline */
export function twoLengths(layout: u32, one: i32, other: i32): i32 {
  return min(lengthIn(layout, one), 3) + min(lengthIn(layout, other), 3) * 4;
}

/** @inline */
export function lengths(layout: u32): i32 {
  return twoLengths(layout, 0, 1) + twoLengths(layout, 2, 3) * 16;
}

/** The seats that hold a suit: a bit for each. @inline */
export function holders(layout: u32): i32 {
  let all = 0;
  for (let seat = 0; seat < 4; seat++) all |= i32(holdingIn(layout, seat) !== 0) << seat;
  return all;
}

/** From 0 to 4, as `one` is much shorter than `other` up to much longer. @inline */
export function compare(one: i32, other: i32): i32 {
  return max(-2, min(2, one - other)) + 2;
}

/** How a seat's length compares with partner's, and the longer of theirs with the enemy's. @inline */
export function balance(layout: u32, seat: i32): i32 {
  const own = lengthIn(layout, seat);
  const partner = lengthIn(layout, seat ^ 2);
  const enemy = max(lengthIn(layout, seat ^ 1), lengthIn(layout, seat ^ 3));
  return compare(own, partner) * 5 + compare(max(own, partner), enemy);
}

/** For each pair of seats, whose best card is higher; and whom seat 0's worst card beats. @inline */
export function peckingOrder(layout: u32): i32 {
  const bottom = bottomOf(holdingIn(layout, 0));
  let bits = 0;
  for (let seat = 1; seat < 4; seat++) {
    const top = topOf(holdingIn(layout, seat));
    const next = topOf(holdingIn(layout, (seat % 3) + 1));
    bits =
      bits * 8 +
      i32(topOf(holdingIn(layout, 0)) < top) * 4 +
      i32(top < next) * 2 +
      i32(bottom < top);
  }
  return bits;
}

/** How many different cards a holding has to choose from, up to 3. @inline */
export function choices(cards: i32): i32 {
  return min(popcnt(runsOf(cards)), 3);
}
