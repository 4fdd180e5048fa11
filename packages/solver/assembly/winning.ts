import { only, suitOf } from "./cards";
import { trumps } from "./trick";

// The card that is winning a trick so far, and above its six bits the seat that played it.

export function winningWith(card: i32, seat: i32): i32 {
  return card | (seat << 6);
}

export function winningCard(winning: i32): i32 {
  return winning & 63;
}

export function winningSeat(winning: i32): i32 {
  return winning >> 6;
}

export function isWinningFor(winning: i32, seat: i32): bool {
  return ((winningSeat(winning) ^ seat) & 1) === 0;
}

/** The rank that a card of the suit led must beat. After a ruff, none can. */
export function rankToBeat(winning: i32, led: i32): i32 {
  return isRuff(winning, led) ? 0 : winning & 15;
}

export function isRuff(winning: i32, led: i32): bool {
  return winningCard(winning) >> 4 !== led;
}

/** Trumps are the first suit, so a better card is always a smaller number. @inline */
export function beats(card: i32, winning: i32): bool {
  return (
    (card < winningCard(winning)) & ((only(card) & (suitOf(winningCard(winning)) | trumps)) !== 0)
  );
}
