import type { ScottTables } from "@parlor/core/adventure";
import type { Luck, ScottCommand } from "@parlor/core/adventure/internal";
import type { Meter } from "../search/budget.ts";
import { findDeadEnd } from "../search/dead-ends.ts";
import {
  type DeadEnd,
  type Ending,
  type Findings,
  type Solution,
  STUCK_FROM_THE_START,
  UNKNOWN,
} from "../search/findings.ts";
import { Graph } from "../search/graph.ts";
import { NO_GOAL, type ScottGoal } from "./goal/goal.ts";
import { findDeadEndNearWin } from "./player-mistakes.ts";
import { ScottSolver, solveScott } from "./solve.ts";
import { unusedOf } from "./unused.ts";

/** A game this small is searched whole before anything else is tried. */
const STATES_OF_SMALL_GAME = 20_000;

function deadEndOf(
  solver: ScottSolver,
  graph: Graph,
  win: Solution<number>,
  meter: Meter,
): DeadEnd<ScottCommand> {
  const { machine } = solver;
  graph.explore(meter.portion(0.25), () => graph.size > STATES_OF_SMALL_GAME);
  if (win.kind !== "found") return win.kind === "impossible" ? STUCK_FROM_THE_START : UNKNOWN;
  if (!machine.goal.isSure) return UNKNOWN;
  const hunt = {
    machine,
    graph,
    isWhole: true,
    commandOf: (move: number) => machine.commandOf(move),
    solve: (cells: Int32Array, share: Meter) => solver.inCommands(solver.solve(cells, share)),
  };
  if (!graph.isComplete) {
    const slip = findDeadEndNearWin(solver, win.commands, meter.portion(0.5));
    if (slip.kind === "found") return slip;
    graph.explore(meter.portion(0.9));
  }
  const deadEnd = findDeadEnd(hunt, meter);
  return deadEnd.kind === "none" && !machine.hasEveryStart ? UNKNOWN : deadEnd;
}

/** Where the win is in doubt, the way to each ending that might be one. */
function endingsReached(
  tables: ScottTables,
  goal: ScottGoal,
  luck: Luck,
  meter: Meter,
): Ending<ScottCommand>[] {
  return goal.unclearEndings.flatMap((rule, at, { length }) => {
    const share = meter.portion(1 / (length - at));
    if (!share.allows()) return [];
    const way = solveScott(tables, { ...NO_GOAL, endings: [rule] }, null, luck, share);
    return way.kind === "found" ? { rule, way } : [];
  });
}

export function checkScott(
  tables: ScottTables,
  goal: ScottGoal,
  luck: Luck,
  meter: Meter,
): Findings<ScottCommand> {
  const solver = new ScottSolver(tables, goal, luck);
  const { machine } = solver;
  meter.begin("win");
  const win = solver.solve(null, meter);
  const endings = win.kind === "unknown" ? endingsReached(tables, goal, luck, meter) : [];
  meter.begin("deadEnd");
  const graph = new Graph(machine);
  const deadEnd = deadEndOf(solver, graph, win, meter);
  meter.begin("unused");
  const unused = unusedOf(tables, machine, graph.isComplete && machine.hasEveryStart);
  return { win: solver.inCommands(win), deadEnd, unused, endings };
}
