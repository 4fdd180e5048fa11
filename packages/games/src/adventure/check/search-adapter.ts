import type { Change, Findings, Meter, Solution, Unused } from "@parlor/bots/adventure/internal";
import type { Chance } from "@parlor/core";
import type { AdventureMove } from "@parlor/parsers/adventure/internal";
import type { Told } from "../interpreter.ts";
import type { Flaw } from "./report.ts";

export type Command = AdventureMove["command"];

/** Joins one adventure to its format's search, and finds words for what the search finds. */
export interface SearchAdapter {
  readonly notes: readonly string[];
  readonly isChancy: boolean;
  /** How many states a hint may search: seconds' worth. */
  readonly statesForAHint: number;
  check(meter: Meter): Findings<Command>;
  /** `dice` are those that the game will roll from these cells. */
  solve(cells: readonly number[], meter: Meter, dice?: Chance): Solution<Command>;
  /** A quick test, without a search. Its `true` is a proof. */
  isPlainlyLost?(cells: readonly number[]): boolean;
  /** From the cells `from`, the shortest way to make the change that led from `before` to `after`. */
  shortestWay?(from: readonly number[], change: Change, meter: Meter): readonly Command[] | null;
  /** Whether a command of a win that it found only lets a turn pass. */
  isPause?(command: Command): boolean;
  /** What to type for a command, at these cells. */
  lineFor(command: Command, cells: readonly number[]): string;
  /** Whether a turn is a win that its outcome does not show. */
  isUnmarkedWin(told: Told<unknown>): boolean;
  /** What the game says when this rule ends it. */
  wordEnding?(rule: number): string;
  flawsIn(unused: Unused): Flaw[];
  /** What else the last check found wrong. */
  otherFlaws?(): readonly Flaw[];
}
