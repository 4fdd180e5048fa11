import { hash } from "../hash";

// The slot whose card last worked in a like situation. A clash of hashes only costs a worse guess.

const HISTORY_BITS = 14;
const HISTORY = memory.data(1 << HISTORY_BITS, 64);
/** Added to a slot, so that 0 can mean no history. */
const KNOWN = 16;

/** How many answers `historyBySuit` has for a suit. */
export const HISTORY_KINDS = 6;

export function forgetHistory(): void {
  memory.fill(HISTORY, 0, 1 << HISTORY_BITS);
}

/** @inline */
export function historyFor(situation: u64): usize {
  return HISTORY + hash(situation, HISTORY_BITS);
}

/** A byte for each suit: 0 with no history, 1 if it is in another suit, and from 2 for a slot. @inline */
export function historyBySuit(history: usize): u32 {
  const slot = u32(load<u8>(history));
  return (0x01010101 + (((slot & 3) + 1) << ((slot & 12) << 1))) & -(slot >> 4);
}

/** @inline */
export function recordHistory(history: usize, slot: i32): void {
  store<u8>(history, slot + KNOWN);
}
