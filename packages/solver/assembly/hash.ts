/** 2^64 over the golden ratio, in halves because a literal that long is not portable. */
const SPREAD: u64 = (u64(0x9e3779b9) << 32) | 0x7f4a7c15;

export function hash(key: u64, bits: i32): usize {
  return usize((key * SPREAD) >> (64 - bits));
}
