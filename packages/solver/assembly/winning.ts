import { Trick, trumps } from "./trick";

// Trumps are the first suit, so of the cards that can win a trick, the best is the lowest bit.

/** The card that is winning the trick so far, as a set. @inline */
export function winningCard(trick: Trick, played: u64): u64 {
  const rivals = played & (trick.led | trumps);
  return rivals & -rivals;
}

/** Every card that would take over from it. @inline */
export function betterThan(trick: Trick, winner: u64): u64 {
  return (winner - 1) & (trick.led | trumps);
}

/** @inline */
export function seatOf(trick: Trick, card: u64): i32 {
  return i32((trick.theirs & card) !== 0) | (i32((trick.later & card) !== 0) << 1);
}

/** @inline */
export function isWinningFor(trick: Trick, winner: u64, seat: i32): bool {
  return ((trick.theirs & winner) !== 0) === ((seat & 1) !== 0);
}

/** The rank that a card of the suit led must beat. After a ruff, none can. @inline */
export function rankToBeat(trick: Trick, winner: u64): i32 {
  return i32(ctz(winner & trick.led)) & 15;
}
