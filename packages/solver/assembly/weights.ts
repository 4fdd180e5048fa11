import { noteGroup, noteRow } from "./fitting";
import { FITTED } from "./weights.generated";

// A row of weights scores a suit's four slots at once. A suit's scores are the sum of a few rows,
// each chosen by some features of the position. `weights.txt` has the rows, in order.

/** @inline */
export function row(index: i32): u64 {
  if (FITTING) noteRow(index);
  return load<u64>(usize(index) << 3, FITTED);
}

/** Call before reading the rows for a group of slots. */
export function beginGroup(group: i32): void {
  if (FITTING) noteGroup(group);
}
