import { MASTERS } from "../cards";
import { Trick } from "../trick";
import { isMade, UNSETTLED } from "../verdict";
import { releaseAll } from "./arena";
import {
  filtersAt,
  forgetLists,
  GROUP,
  GROUP_BYTES,
  passedBy,
  patternAt,
  setFilter,
  withRoom,
} from "./lists";
import { bucketFor, clearBuckets, reserveBucket } from "./shapes";

// The table of verdicts. Nothing in it names a real card or seat, so it never goes stale.

const TOP_FOURS: u64 = MASTERS * 15;

export function forgetPatterns(): void {
  releaseAll();
  clearBuckets();
  forgetLists();
}

/** @inline */
function filterOf(theirs: u64, later: u64): i32 {
  const owners = (theirs & TOP_FOURS) | ((later & TOP_FOURS) << 4);
  return i32(owners | (owners >> 24));
}

/** The newest verdict that settles this position, or `UNSETTLED`. @inline */
export function lookUp(shape: u64, owners: v128, need: i32): u64 {
  const bucket = bucketFor(shape);
  const theirs = i64x2.extract_lane(owners, 0);
  const later = i64x2.extract_lane(owners, 1);
  const filter = i32x4.splat(filterOf(theirs, later));
  const list = bucket.list;
  let first = (bucket.count - 1) & -GROUP;
  if (first < 0) return UNSETTLED;
  let group = filtersAt(list, first);
  let passed = passedBy(group, filter);
  while (true) {
    while (!passed) {
      first -= GROUP;
      if (first < 0) return UNSETTLED;
      group += GROUP_BYTES;
      passed = passedBy(group, filter);
    }
    const newest = 31 - clz(passed);
    const pattern = patternAt(list, first + newest);
    const moved = ((theirs ^ pattern.theirs) | (later ^ pattern.later)) & pattern.verdict;
    const isOpen = (~pattern.needs >> need) & 1;
    if ((moved | isOpen) === 0) return pattern.verdict;
    passed ^= 1 << newest;
  }
}

/** When memory is full, everything is forgotten: the search gets slower, but never wrong. */
export function remember(trick: Trick, need: i32, verdict: u64): void {
  if (!add(trick, need, verdict)) forgetPatterns();
}

function add(trick: Trick, need: i32, verdict: u64): bool {
  let bucket = bucketFor(trick.shape);
  if (!bucket.shape) {
    if (!reserveBucket()) return false;
    bucket = bucketFor(trick.shape);
    bucket.shape = trick.shape;
  }
  const list = withRoom(bucket.list, bucket.count);
  if (!list) return false;
  setFilter(list, bucket.count, filterOf(trick.theirs, trick.later), filterOf(verdict, verdict));
  const pattern = patternAt(list, bucket.count);
  pattern.theirs = trick.theirs;
  pattern.later = trick.later;
  pattern.verdict = verdict;
  pattern.needs = isMade(verdict) ? (2 << need) - 1 : -1 << need;
  bucket.list = list;
  bucket.count += 1;
  return true;
}
