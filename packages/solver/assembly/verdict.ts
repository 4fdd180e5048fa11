import { MASTERS } from "./cards";
import { Trick } from "./trick";

// A verdict is one word: whether the leader's side gets the tricks that it needs, and the ranks
// that this depends on. Those are the top few cards of each suit. It holds for every position of
// the same shape in which those cards are in the same hands, however the small cards lie.

export const MADE: u64 = 1 << 15;
/** Not a verdict. */
export const UNSETTLED: u64 = 1 << 14;
export const RANKS: u64 = MASTERS * 0x1fff;

export function isMade(verdict: u64): bool {
  return (verdict & MADE) !== 0;
}

/** The lowest run of each suit needs no naming, since the shape says whose the last cards are. @inline */
export function withoutLastRuns(verdict: u64, trick: Trick): u64 {
  const theirs = trick.theirs;
  const later = trick.later;
  let above = ((theirs ^ (theirs >> 1)) | (later ^ (later >> 1))) & (trick.cards >> 1) & RANKS;
  above |= (above >> 1) & RANKS;
  above |= (above >> 2) & RANKS;
  above |= (above >> 4) & (MASTERS * 0x0fff);
  above |= (above >> 8) & (MASTERS * 0x00ff);
  return verdict & (above | MADE);
}
