import { releaseAll } from "./arena";
import { MASTERS } from "./cards";
import { forgetLists, MASKS, patternAt, setSieve, sievesAt, withRoom } from "./lists";
import { clearShelves, reserveShelf, shelfFor } from "./shapes";
import { Trick } from "./trick";
import { isMade, UNSETTLED } from "./verdict";

// The table of verdicts. Nothing in it names a real card or seat, so it never goes stale.

const TOP_FOURS: u64 = MASTERS * 15;

export function forgetPatterns(): void {
  releaseAll();
  clearShelves();
  forgetLists();
}

/** @inline */
function sieveOf(theirs: u64, later: u64): i32 {
  const owners = (theirs & TOP_FOURS) | ((later & TOP_FOURS) << 4);
  return i32(owners | (owners >> 24));
}

/** The newest verdict that settles this position, or `UNSETTLED`. */
export function recall(trick: Trick, need: i32): u64 {
  const shelf = shelfFor(trick.shape);
  const list = shelf.list;
  const theirs = trick.theirs;
  const later = trick.later;
  const owners = i32x4.splat(sieveOf(theirs, later));
  for (let first = (shelf.count - 1) & ~3; first >= 0; first -= 4) {
    const sieves = sievesAt(list, first);
    const masked = v128.and(owners, v128.load(sieves, MASKS));
    let passed = i32x4.bitmask(i32x4.eq(masked, v128.load(sieves)));
    while (passed) {
      const newest = 31 - clz(passed);
      const pattern = patternAt(list, first + newest);
      const moved = ((theirs ^ pattern.theirs) | (later ^ pattern.later)) & pattern.verdict;
      const isOpen = (~pattern.needs >> need) & 1;
      if ((moved | isOpen) === 0) return pattern.verdict;
      passed ^= 1 << newest;
    }
  }
  return UNSETTLED;
}

/** When memory is full, everything is forgotten: the search gets slower, but never wrong. */
export function remember(trick: Trick, need: i32, verdict: u64): void {
  if (!add(trick, need, verdict)) forgetPatterns();
}

function add(trick: Trick, need: i32, verdict: u64): bool {
  let shelf = shelfFor(trick.shape);
  if (!shelf.shape) {
    if (!reserveShelf()) return false;
    shelf = shelfFor(trick.shape);
    shelf.shape = trick.shape;
  }
  const list = withRoom(shelf.list, shelf.count);
  if (!list) return false;
  setSieve(list, shelf.count, sieveOf(trick.theirs, trick.later), sieveOf(verdict, verdict));
  const pattern = patternAt(list, shelf.count);
  pattern.theirs = trick.theirs;
  pattern.later = trick.later;
  pattern.verdict = verdict;
  pattern.needs = isMade(verdict) ? (2 << need) - 1 : -1 << need;
  shelf.list = list;
  shelf.count += 1;
  return true;
}
