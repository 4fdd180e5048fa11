import { FITTED } from "../weights.generated";
import { noteGroup, noteRow } from "./fitting";

// A row of weights scores a suit's four slots at once, in the low four lanes of a vector. A suit's
// scores are the sum of a few rows, each chosen by some features of the position. `weights.txt` has
// the rows, in order.

/** @inline */
export function row(index: i32): v128 {
  if (FITTING) noteRow(index);
  return v128.load8x8_s(usize(index) << 2, FITTED);
}

/** @inline */
export function plusRow(scores: v128, index: i32): v128 {
  return i16x8.add(scores, row(index));
}

/** Call before reading the rows for a group of slots. @inline */
export function beginGroup(group: i32): void {
  if (FITTING) noteGroup(group);
}
