import { allocate } from "./arena";
import { hash } from "./hash";

/** What is known about the positions of one shape. */
@unmanaged
export class Shelf {
  /** 0 for an empty slot. */
  shape: u64;
  list: usize;
  count: i32;
}

const SHELF_BITS = 4;
const FIRST_SIZE_BITS = 13;

let shelves: usize = 0;
let sizeBits = 0;
let used = 0;

function makeRoom(bits: i32): bool {
  const bytes = usize(1) << (bits + SHELF_BITS);
  const start = allocate(bytes);
  if (!start) return false;
  memory.fill(start, 0, bytes);
  shelves = start;
  sizeBits = bits;
  return true;
}

export function clearShelves(): void {
  // With no room for even the first table, there is nowhere safe to write.
  if (!makeRoom(FIRST_SIZE_BITS)) unreachable();
  used = 0;
}

/** The shape's shelf, or the empty slot where it would go. @inline */
export function shelfFor(shape: u64): Shelf {
  let slot = hash(shape, sizeBits);
  let shelf = changetype<Shelf>(shelves + (slot << SHELF_BITS));
  while (shelf.shape !== shape && shelf.shape !== 0) {
    slot = (slot + 1) & ((1 << sizeBits) - 1);
    shelf = changetype<Shelf>(shelves + (slot << SHELF_BITS));
  }
  return shelf;
}

/** Makes sure that there is a slot for one more shape. `false` if memory has run out. */
export function reserveShelf(): bool {
  used += 1;
  if (used * 2 <= 1 << sizeBits) return true;
  const old = shelves;
  const end = old + (usize(1) << (sizeBits + SHELF_BITS));
  if (!makeRoom(sizeBits + 1)) return false;
  for (let at = old; at < end; at += 1 << SHELF_BITS) {
    const shape = changetype<Shelf>(at).shape;
    if (shape) v128.store(changetype<usize>(shelfFor(shape)), v128.load(at));
  }
  return true;
}
