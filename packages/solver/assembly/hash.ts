/** 2^32 over the golden ratio. */
const SHORT_SPREAD: u32 = 0x9e3779b9;
/** 2^64 over the golden ratio, in halves because a literal that long is not portable. */
const SPREAD: u64 = (u64(SHORT_SPREAD) << 32) | 0x7f4a7c15;

/** @inline */
export function hash(key: u64, bits: i32): usize {
  return usize((key * SPREAD) >> (64 - bits));
}

/** @inline */
export function shortHash(key: u32, bits: i32): usize {
  return (key * SHORT_SPREAD) >> (32 - bits);
}
