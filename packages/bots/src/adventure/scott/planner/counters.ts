// What a game uses each counter for. Actions reach a spare one by swapping it in and out again.

import type { ScottTables } from "@parlor/core/adventure";
import { SCOTT_CELL, SCOTT_SLOT_COUNT } from "@parlor/core/adventure/internal";
import { actionsAt, chainOf } from "../actions.ts";

export interface Counter {
  readonly cell: number;
  /** Whether it runs by itself, as air and daylight do, rather than being set like a dial. */
  readonly isClock: boolean;
  /** The values above which some condition changes its answer. */
  readonly thresholds: readonly number[];
}

/** Those that a condition tests. */
export function countersOf(tables: ScottTables): Counter[] {
  const thresholds = new Map<number, number[]>();
  const clocks = new Set<number>();
  for (const [head, { verb, noun }] of tables.actions.entries()) {
    if (verb === 0 && noun === 0) continue;
    let cell: number = SCOTT_CELL.counter;
    for (const { conditions, effects } of actionsAt(tables, chainOf(tables, head))) {
      for (const { test, argument } of conditions) {
        if (!test.startsWith("counter")) continue;
        const values = test === "counterIs" ? [argument - 1, argument] : [argument];
        thresholds.set(cell, [...(thresholds.get(cell) ?? []), ...values]);
      }
      for (const { deed, first } of effects) {
        if (verb === 0 && (deed === "add" || deed === "subtract")) clocks.add(cell);
        if (deed !== "swapCounter" || first < 0 || first >= SCOTT_SLOT_COUNT) continue;
        const spare = SCOTT_CELL.spareCounters + first;
        cell = cell === spare ? SCOTT_CELL.counter : spare;
      }
    }
  }
  return [...thresholds].map(([cell, values]) => ({
    cell,
    isClock: clocks.has(cell),
    thresholds: [...new Set(values)].sort((a, b) => a - b),
  }));
}

/** A value that stands for all those which make no difference yet. */
export function readingOf({ isClock, thresholds }: Counter, value: number): number {
  const top = (thresholds.at(-1) ?? 0) + 1;
  if (!isClock) return Math.min(value, top);
  for (const threshold of thresholds) if (value <= threshold) return threshold;
  return top;
}
