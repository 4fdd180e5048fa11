import { hash } from "../hash";
import { allocate } from "./arena";

/** What is known about the positions of one shape. */
@unmanaged
export class Bucket {
  /** 0 for an empty slot. */
  shape: u64;
  list: usize;
  count: i32;
}

const BUCKET_BITS = 4;
const FIRST_SIZE_BITS = 13;

let buckets: usize = 0;
let sizeBits = 0;
let used = 0;

function makeRoom(bits: i32): bool {
  const bytes = usize(1) << (bits + BUCKET_BITS);
  const start = allocate(bytes);
  if (!start) return false;
  memory.fill(start, 0, bytes);
  buckets = start;
  sizeBits = bits;
  return true;
}

export function clearBuckets(): void {
  // With no room for even the first table, there is nowhere safe to write.
  if (!makeRoom(FIRST_SIZE_BITS)) unreachable();
  used = 0;
}

/** The shape's bucket, or the empty slot where it would go. @inline */
export function bucketFor(shape: u64): Bucket {
  let slot = hash(shape, sizeBits);
  let bucket = changetype<Bucket>(buckets + (slot << BUCKET_BITS));
  while (bucket.shape !== shape && bucket.shape !== 0) {
    slot = (slot + 1) & ((1 << sizeBits) - 1);
    bucket = changetype<Bucket>(buckets + (slot << BUCKET_BITS));
  }
  return bucket;
}

/** Makes sure that there is a slot for one more shape. `false` if memory has run out. */
export function reserveBucket(): bool {
  used += 1;
  if (used * 2 <= 1 << sizeBits) return true;
  const old = buckets;
  const end = old + (usize(1) << (sizeBits + BUCKET_BITS));
  if (!makeRoom(sizeBits + 1)) return false;
  for (let at = old; at < end; at += 1 << BUCKET_BITS) {
    const shape = changetype<Bucket>(at).shape;
    if (shape) v128.store(changetype<usize>(bucketFor(shape)), v128.load(at));
  }
  return true;
}
