import { allocate } from "./arena";

// The patterns of one shape. Each has a 32-bit filter as well, which holds only the owners of the
// top four cards of each suit, so that one cache line can rule out eight patterns. Filters run
// downwards from a list's address, and patterns upwards.

/** A verdict, with who held the cards that it depends on. */
@unmanaged
export class Pattern {
  theirs: u64;
  later: u64;
  verdict: u64;
  /** A bit for each number of tricks that it settles. */
  needs: i32;
}

const PATTERN_BYTES = 32;
/** Filters come in groups: eight values, and then their eight masks. */
export const GROUP = 8;
export const GROUP_BYTES = 64;
const MASKS = 32;
const SMALLEST = 2;

/** For each power of two, a chain of outgrown lists of that size. */
const SPARES = memory.data(32 * 4);

export function forgetLists(): void {
  memory.fill(SPARES, 0, 32 * 4);
}

export function patternAt(list: usize, index: i32): Pattern {
  return changetype<Pattern>(list + index * PATTERN_BYTES);
}

/** The group of filters that this pattern's is in. @inline */
export function filtersAt(list: usize, index: i32): usize {
  return list - ((index >> 3) + 1) * GROUP_BYTES;
}

/** @inline */
function passing(four: usize, owners: v128): v128 {
  return i32x4.eq(v128.and(owners, v128.load(four, MASKS)), v128.load(four));
}

/** A bit for each filter of a group that lets these owners through. @inline */
export function passedBy(group: usize, owners: v128): i32 {
  return i32x4.bitmask(passing(group, owners)) | (i32x4.bitmask(passing(group + 16, owners)) << 4);
}

function filterBytes(count: i32): usize {
  return ((count + GROUP - 1) >> 3) * GROUP_BYTES;
}

function sparesOf(size: i32): usize {
  return SPARES + (ctz(size) << 2);
}

function freshList(size: i32): usize {
  const spare = load<usize>(sparesOf(size));
  if (spare) {
    store<usize>(sparesOf(size), load<usize>(spare));
    return spare;
  }
  const start = allocate(filterBytes(size) + size * PATTERN_BYTES);
  return start ? start + filterBytes(size) : 0;
}

/** The list, or a larger copy, with room for one more than `count`. 0 if memory has run out. */
export function withRoom(list: usize, count: i32): usize {
  if (count === 0) return freshList(SMALLEST);
  if (count < SMALLEST || count & (count - 1)) return list;
  const larger = freshList(count * 2);
  if (!larger) return 0;
  const filters = filterBytes(count);
  memory.copy(larger - filters, list - filters, filters + count * PATTERN_BYTES);
  store<usize>(list, load<usize>(sparesOf(count)));
  store<usize>(sparesOf(count), list);
  return larger;
}

export function setFilter(list: usize, index: i32, value: i32, mask: i32): void {
  const filters = filtersAt(list, index);
  const place = index & (GROUP - 1);
  if (place === 0) {
    // Nothing gets through those that are not yet in use.
    for (let half = 0; half < MASKS; half += 16) {
      v128.store(filters + half, i32x4.splat(1));
      v128.store(filters + half, i32x4.splat(0), MASKS);
    }
  }
  store<i32>(filters + (place << 2), value & mask);
  store<i32>(filters + (place << 2), mask, MASKS);
}
