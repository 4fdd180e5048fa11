// What a game uses each counter for. Actions reach a spare one by swapping it in and out again.

import type { ScottTables } from "@parlor/core/adventure";
import { SCOTT_CELL, SCOTT_SLOT_COUNT, type ScottEffect } from "@parlor/core/adventure/internal";
import { actionsAt, chainOf, effectsOf, isOutput } from "../actions.ts";

export interface Counter {
  readonly cell: number;
  /** Whether it runs by itself, as air and daylight do, rather than being set like a dial. */
  readonly isClock: boolean;
  /** The values above which some condition changes its answer. */
  readonly thresholds: readonly number[];
  /** All values from this one up are alike. */
  readonly top: number;
}

/** Which counter is swapped in after an effect. */
export function counterAfter({ deed, first }: ScottEffect, cell: number): number {
  if (deed !== "swapCounter" || first < 0 || first >= SCOTT_SLOT_COUNT) return cell;
  const spare = SCOTT_CELL.spareCounters + first;
  return cell === spare ? SCOTT_CELL.counter : spare;
}

/** Which counter is swapped in as an action of a chain begins; `null` unless the chain restores them. */
export function counterAt(tables: ScottTables, head: number, ordinal: number): number | null {
  const after = (ordinals: readonly number[]): number =>
    actionsAt(tables, ordinals)
      .flatMap(({ effects }) => effects)
      .reduce<number>((cell, effect) => counterAfter(effect, cell), SCOTT_CELL.counter);
  const chain = chainOf(tables, head);
  return after(chain) === SCOTT_CELL.counter ? after(chain.filter((each) => each < ordinal)) : null;
}

/** Those that decide more than what is printed. */
export function countersOf(tables: ScottTables): Counter[] {
  const thresholds = new Map<number, number[]>();
  const [clocks, lowered] = [new Set<number>(), new Set<number>()];
  for (const [head, { verb, noun }] of tables.actions.entries()) {
    if (verb === 0 && noun === 0) continue;
    let cell: number = SCOTT_CELL.counter;
    for (const [at, action] of actionsAt(tables, chainOf(tables, head)).entries()) {
      const isSilent = action.effects.every(
        (effect) => effect.deed === "swapCounter" || isOutput(effect, []),
      );
      for (const { test, argument } of at > 0 && isSilent ? [] : action.conditions) {
        if (!test.startsWith("counter")) continue;
        const values = test === "counterIs" ? [argument - 1, argument] : [argument];
        thresholds.set(cell, [...(thresholds.get(cell) ?? []), ...values]);
      }
      for (const effect of action.effects) {
        if (verb === 0 && (effect.deed === "add" || effect.deed === "subtract")) clocks.add(cell);
        if (effect.deed === "subtract") lowered.add(cell);
        cell = counterAfter(effect, cell);
      }
    }
  }
  const settings = effectsOf(tables).flatMap(({ deed, first }) =>
    deed === "setCounter" ? first : [],
  );
  return [...thresholds].map(([cell, values]) => ({
    cell,
    isClock: clocks.has(cell),
    thresholds: [...new Set(values)].sort((a, b) => a - b),
    top: 1 + Math.max(...values, ...(lowered.has(cell) ? settings : [])),
  }));
}

/** A value that stands for all those which make no difference yet. */
export function readingOf({ isClock, thresholds, top }: Counter, value: number): number {
  if (!isClock) return Math.min(value, top);
  for (const threshold of thresholds) if (value <= threshold) return threshold;
  return top;
}
