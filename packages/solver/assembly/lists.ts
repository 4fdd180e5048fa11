import { allocate } from "./arena";

// The patterns of one shape. Each has a 32-bit filter as well, which holds only the owners of the
// top four cards of each suit, so that one SIMD comparison can rule out four patterns. Filters run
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
/** Four values, and then their four masks. */
const FILTER_BYTES = 32;
export const MASKS = 16;
const SMALLEST = 4;

/** For each power of two, a chain of outgrown lists of that size. */
const SPARES = memory.data(32 * 4);

export function forgetLists(): void {
  memory.fill(SPARES, 0, 32 * 4);
}

export function patternAt(list: usize, index: i32): Pattern {
  return changetype<Pattern>(list + index * PATTERN_BYTES);
}

/** The four filters that this pattern's is among. */
export function filtersAt(list: usize, index: i32): usize {
  return list - ((index >> 2) + 1) * FILTER_BYTES;
}

function filterBytes(count: i32): usize {
  return (count >> 2) * FILTER_BYTES;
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
  if ((index & 3) === 0) {
    // Nothing gets through the three that are not yet in use.
    v128.store(filters, i32x4.splat(1));
    v128.store(filters, i32x4.splat(0), MASKS);
  }
  store<i32>(filters + ((index & 3) << 2), value & mask);
  store<i32>(filters + ((index & 3) << 2), mask, MASKS);
}
