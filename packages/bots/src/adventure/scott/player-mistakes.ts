// Dead ends in a game too large to search whole: it looks at the mistakes that a player could make
// on the way to a win, and believes only those that are proved lost.

import type { ScottCommand } from "@parlor/core/adventure/internal";
import type { Meter } from "../search/budget.ts";
import { firstLost } from "../search/dead-ends.ts";
import { type DeadEnd, lucksToTry, UNKNOWN } from "../search/findings.ts";
import { Graph } from "../search/graph.ts";
import { LONGEST_COUNTDOWN, stuckStates } from "../search/reachability.ts";
import type { ScottMachine } from "./machine.ts";
import { type PlayedMoves, playMoves, shorten } from "./shorten.ts";
import type { ScottSolver } from "./solve.ts";

const MOST_MISTAKES = 30_000;
const MOST_STATES_TO_LINGER = 200;

/** Whether play can be shown to go on for longer than a countdown to a loss. */
function lingers(machine: ScottMachine, start: Int32Array): boolean {
  let tries = MOST_STATES_TO_LINGER;
  function lasts(cells: Int32Array, turns: number): boolean {
    if (machine.status(cells) !== "playing") return false;
    if (turns === 0) return true;
    if (tries-- <= 0) return false;
    const nexts: Int32Array[] = [];
    machine.expand(cells, (_, next) => nexts.push(next.slice()));
    return nexts.some((next) => lasts(next, turns - 1));
  }
  return lasts(start, LONGEST_COUNTDOWN);
}

const isDoomed = ({ machine, hope }: ScottSolver, cells: Int32Array): boolean =>
  !hope(cells) && lingers(machine, cells);

/** The win played out, with a fixed luck that it wins under; or else only its start. */
function winningPathOf(
  solver: ScottSolver,
  win: readonly number[],
): { guide: ScottMachine; trail: PlayedMoves } {
  for (const luck of lucksToTry(solver.machine.luck).filter((each) => each !== "random")) {
    const guide = solver.under(luck);
    const trail = playMoves(guide, guide.starts[0] ?? new Int32Array(), win);
    const last = trail.positions.at(-1);
    if (last && guide.status(last) === "won") return { guide, trail };
  }
  const guide = solver.under("never");
  return { guide, trail: { moves: [], positions: guide.starts } };
}

/** It tries the moves that `player` allows, and judges where they lead by the solver's own luck. */
function findMistake(
  solver: ScottSolver,
  player: ScottMachine,
  trail: PlayedMoves,
  meter: Meter,
): PlayedMoves | null {
  const graph = new Graph({ ...player.from(trail.positions), ranges: solver.machine.ranges });
  const { states } = graph;
  let judged = 0;
  let lost: number | undefined;
  graph.explore(meter, () => {
    for (; lost === undefined && judged < graph.size; judged++) {
      if (isDoomed(solver, states.cellsOf(judged))) lost = judged;
    }
    return lost !== undefined || graph.size > MOST_MISTAKES;
  });
  if (player === solver.machine) lost ??= stuckStates(graph)[0];
  if (lost === undefined) return null;
  const path = states.pathTo(lost).map((state) => states.cellsOf(state));
  const turning = trail.positions.findIndex((cells) => isAt(solver.machine, cells, path[0] ?? []));
  return {
    moves: [...trail.moves.slice(0, turning), ...states.movesTo(lost)],
    positions: [...trail.positions.slice(0, turning), ...path],
  };
}

const isAt = (machine: ScottMachine, one: ArrayLike<number>, other: ArrayLike<number>): boolean =>
  machine.ranges.every(({ cell }) => one[cell] === other[cell]);

export function findDeadEndNearWin(
  solver: ScottSolver,
  win: readonly number[],
  meter: Meter,
): DeadEnd<ScottCommand> {
  const { machine } = solver;
  const { guide, trail } = winningPathOf(solver, win);
  // A mistake that needs no luck comes first, since it is sure to replay.
  const slip =
    (guide === machine ? null : findMistake(solver, guide, trail, meter.portion(0.5))) ??
    findMistake(solver, machine, trail, meter);
  if (!slip) return UNKNOWN;
  const replay = playMoves(guide, slip.positions[0] ?? new Int32Array(), slip.moves);
  const isLost = (cells?: Int32Array): boolean => cells !== undefined && isDoomed(solver, cells);
  const line = isLost(replay.positions.at(-1)) ? shorten(guide, replay, isLost) : slip;

  const at = (position: number): Int32Array => line.positions[position] ?? new Int32Array();
  const { position, isExact } = firstLost(
    line.positions.length,
    (earlier) => solver.solve(at(earlier), meter.portion(0.5)).kind,
  );
  // The game may have been lost at a death, or in a countdown, and neither is a dead end.
  const end = lingers(machine, at(position)) ? position : line.moves.length;
  return {
    kind: "found",
    route: {
      commands: line.moves.slice(0, end).map((move) => machine.commandOf(move)),
      arrivesAt: (real) => isAt(machine, real, at(end)),
    },
    isSealedByLast: isExact && end === position && end > 0,
  };
}
