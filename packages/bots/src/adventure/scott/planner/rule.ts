// An action as the planner has it, with its conditions compiled to comparisons on one cell each.

import type { ScottTables } from "@parlor/core/adventure";
import {
  SCOTT_CELL,
  SCOTT_PLACE,
  type ScottCondition,
  type ScottEffect,
  scottFlagCell,
} from "@parlor/core/adventure/internal";
import { match } from "ts-pattern";
import { itemCell } from "../actions.ts";

export interface Test {
  readonly kind: "range" | "carried" | "here" | "present" | "laden";
  readonly cell: number;
  readonly min: number;
  readonly max: number;
  /** `false` turns it into its opposite. */
  readonly isSo: boolean;
}

/** An action, or one of its continuations. */
export interface Rule {
  readonly ordinal: number;
  /** In a hundred, for an occurrence. */
  readonly chance: number;
  /** Tests of where portable things are, which the player can arrange to pass or fail. */
  readonly loose: readonly Test[];
  readonly fixed: readonly Test[];
  readonly wins: boolean;
  readonly isFatal: boolean;
  /** Whether it answers a command, rather than being an occurrence or a sequel. */
  readonly isAnswer: boolean;
  /** Without those that only print. */
  readonly effects: readonly ScottEffect[];
  /** The counter that is swapped in as it begins, or `null` in a chain that leaves that unclear. */
  readonly counter: number | null;
  readonly sequels: readonly Rule[];
  /** Whether it and its sequels change nothing. */
  readonly isIdle: boolean;
}

const { carried, nowhere } = SCOTT_PLACE;
const [LEAST, MOST] = [-(2 ** 30), 2 ** 30 - 1];

export function testOf(tables: ScottTables, { test, argument }: ScottCondition): Test {
  const isSo = !test.startsWith("not");
  const item = itemCell(argument);
  const make = (kind: Test["kind"], cell: number, min: number, max = min, so = isSo): Test => ({
    kind,
    cell,
    min,
    max,
    isSo: so,
  });
  const start = tables.items[argument]?.start ?? nowhere;
  return match(test)
    .with("inRoom", "notInRoom", () => make("range", SCOTT_CELL.room, argument))
    .with("carried", "notCarried", () => make("carried", item, carried))
    .with("here", "notHere", () => make("here", item, 0))
    .with("present", "notPresent", () => make("present", item, 0))
    .with("inPlay", "notInPlay", () => make("range", item, nowhere, nowhere, !isSo))
    .with("moved", "notMoved", () => make("range", item, start, start, !isSo))
    .with("flag", "notFlag", () => make("range", scottFlagCell(argument), 1))
    .with("laden", "notLaden", () => make("laden", SCOTT_CELL.room, 0))
    .with("counterAtMost", () => make("range", SCOTT_CELL.counter, LEAST, argument))
    .with("counterAbove", () => make("range", SCOTT_CELL.counter, argument + 1, MOST))
    .with("counterIs", () => make("range", SCOTT_CELL.counter, argument))
    .exhaustive();
}

export function passes({ kind, cell, min, max, isSo }: Test, cells: Int32Array): boolean {
  const value = cells[cell] ?? 0;
  if (kind === "range" || kind === "carried") return (value >= min && value <= max) === isSo;
  if (kind === "laden") return cells.includes(carried, SCOTT_CELL.items) === isSo;
  return (value === cells[SCOTT_CELL.room] || (kind === "present" && value === carried)) === isSo;
}

export function passesAll(tests: readonly Test[], cells: Int32Array): boolean {
  for (const test of tests) if (!passes(test, cells)) return false;
  return true;
}
