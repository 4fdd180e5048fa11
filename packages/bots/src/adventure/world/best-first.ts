import { ROOM_CELL } from "@parlor/core/adventure/internal";
import type { Meter } from "../search/budget.ts";
import { Heap } from "../search/heap.ts";
import type { Machine } from "../search/machine.ts";
import { Novelty } from "../search/novelty.ts";
import { NO_STATE, States } from "../search/states.ts";
import type { WorldAnalysis } from "./analysis.ts";
import { boundsOf, groundTests } from "./static-analysis.ts";

/** More than any state's progress, so that novelty ranks first. */
const STALE = 2 ** 24;
const VALUES_A_CELL = 2 ** 16;

/** Scores a state by how much has changed, and how much of what rules and exits ask for is so. */
function progressIn({ world, changers, ranges }: WorldAnalysis): (cells: Int32Array) => number {
  const perTurn = new Set([ROOM_CELL, ...world.timers.map(({ cell }) => cell)]);
  const isLasting = ({ cell }: { cell: number }): boolean => !perTurn.has(cell);
  const tests = world.rules.filter((_, rule) => changers.has(rule)).map(({ test }) => test);
  const wants = [...tests, ...groundTests(world)]
    .flatMap(boundsOf)
    .filter(isLasting)
    .filter(({ cell, min, max }) => !isBetween(world.cells[cell], min, max));
  const lasting = ranges.filter(isLasting);

  return (cells) => {
    let progress = 0;
    for (const { cell } of lasting) if (cells[cell] !== world.cells[cell]) progress += 1;
    for (const { cell, min, max } of wants) if (isBetween(cells[cell], min, max)) progress += 1;
    return progress;
  };
}

const isBetween = (value: number | undefined, min: number, max: number): boolean =>
  value !== undefined && value >= min && value <= max;

/**
 * The moves of a win, though seldom the shortest; `null` proves nothing. It goes on from states
 * that show something new, the furthest on first, so it does not try every order of independent
 * subgoals.
 */
export function bestFirstWin(
  analysis: WorldAnalysis,
  machine: Machine,
  meter: Meter,
): number[] | null {
  const { ranges } = machine;
  const states = new States(machine);
  const waiting = new Heap();
  const novelty = new Novelty();
  const progressOf = progressIn(analysis);
  const facts = new Int32Array(ranges.length);
  let win = NO_STATE;

  function rankOf(cells: Int32Array): number {
    const progress = progressOf(cells);
    ranges.forEach(({ cell }, at) => {
      facts[at] = cell * VALUES_A_CELL + (cells[cell] ?? 0);
    });
    return novelty.see(progress, facts) * STALE - progress;
  }

  function meet(cells: Int32Array, parent: number, move: number): void {
    const known = states.size;
    const state = states.add(cells, parent, move);
    if (state < known) return;
    meter.countState();
    const status = machine.status(cells);
    if (status === "won") win = state;
    if (status === "playing") waiting.push(state, rankOf(cells));
  }

  for (const start of machine.starts) meet(start, NO_STATE, 0);
  const cells = states.cellsOf(0);
  while (win === NO_STATE && meter.allows(states.bytes + waiting.bytes + novelty.bytes)) {
    const state = waiting.pop();
    if (state === undefined) break;
    machine.expand(states.cellsOf(state, cells), (move, next) => meet(next, state, move));
  }
  return win === NO_STATE ? null : states.movesTo(win);
}
