import type { Findings, Meter, Solution, Unused } from "@parlor/bots/adventure/internal";
import { unwrap } from "@parlor/core";
import type { AdventureMove } from "@parlor/parsers/adventure/internal";
import type { AdventureOptions } from "../adventure.ts";
import { compile } from "../compiled.ts";
import type { Told } from "../interpreter.ts";
import { scottSearchAdapter } from "../scott/search-adapter.ts";
import { worldSearchAdapter } from "../world/search-adapter.ts";
import type { Flaw } from "./report.ts";

export type Command = AdventureMove["command"];

/** Joins one adventure to its format's search, and finds words for what the search finds. */
export interface SearchAdapter {
  readonly notes: readonly string[];
  /** Commands that the search leaves out, though they might change its answers. */
  readonly untried: readonly string[];
  readonly isChancy: boolean;
  /** How many states a hint may search: a few seconds' worth. */
  readonly statesForAHint: number;
  check(meter: Meter): Findings<Command>;
  solve(cells: readonly number[], meter: Meter): Solution<Command>;
  /** What to type for a command, at these cells. */
  lineFor(command: Command, cells: readonly number[]): string;
  /** Whether a turn is a win that its outcome does not show. */
  isUnmarkedWin(told: Told<unknown>): boolean;
  flawsIn(unused: Unused): Flaw[];
}

export function searchAdapterFor(options: AdventureOptions, winText?: string): SearchAdapter {
  const compiled = unwrap(compile(options));
  return compiled.format === "yaml"
    ? worldSearchAdapter(compiled.tables, options.chance, winText)
    : scottSearchAdapter(compiled.tables, options.chance, winText);
}
