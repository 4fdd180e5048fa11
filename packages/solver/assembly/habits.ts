import { hash } from "./hash";

// The slot whose card last worked in a like situation. A clash of hashes only costs a worse guess.

const HABIT_BITS = 14;
const HABITS = memory.data(1 << HABIT_BITS, 64);
/** Added to a slot, so that 0 can mean no habit. */
const KNOWN = 16;

/** How many answers `habitIn` has. */
export const HABIT_KINDS = 6;

export function forgetHabits(): void {
  memory.fill(HABITS, 0, 1 << HABIT_BITS);
}

export function habitFor(situation: u64): usize {
  return HABITS + hash(situation, HABIT_BITS);
}

/** 0 if there is no habit, 1 if it is in another group of slots, and from 2 for this group's. @inline */
export function habitIn(habit: usize, group: i32): i32 {
  const slot = i32(load<u8>(habit)) - KNOWN;
  return slot >> 2 === group ? 2 + (slot & 3) : i32(slot >= 0);
}

export function formHabit(habit: usize, slot: i32): void {
  store<u8>(habit, slot + KNOWN);
}
