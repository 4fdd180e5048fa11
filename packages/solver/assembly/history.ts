import { hash } from "./hash";

// The slot whose card last worked in a like situation. A clash of hashes only costs a worse guess.

const HISTORY_BITS = 14;
const HISTORY = memory.data(1 << HISTORY_BITS, 64);
/** Added to a slot, so that 0 can mean no history. */
const KNOWN = 16;

/** How many answers `historyIn` has. */
export const HISTORY_KINDS = 6;

export function forgetHistory(): void {
  memory.fill(HISTORY, 0, 1 << HISTORY_BITS);
}

export function historyFor(situation: u64): usize {
  return HISTORY + hash(situation, HISTORY_BITS);
}

/** 0 if there is no history, 1 if it is in another group of slots, and from 2 for this group's. @inline */
export function historyIn(history: usize, group: i32): i32 {
  const slot = i32(load<u8>(history)) - KNOWN;
  return slot >> 2 === group ? 2 + (slot & 3) : i32(slot >= 0);
}

export function recordHistory(history: usize, slot: i32): void {
  store<u8>(history, slot + KNOWN);
}
