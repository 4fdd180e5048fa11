import type { ScottTables } from "@parlor/core/adventure";
import type { Luck, ScottCommand } from "@parlor/core/adventure/internal";
import type { Meter } from "../search/budget.ts";
import { IMPOSSIBLE, lucksToTry, type Solution, UNKNOWN } from "../search/findings.ts";
import { Graph } from "../search/graph.ts";
import type { ScottGoal } from "./goal.ts";
import { BestFirstSearch, type SearchStrategy } from "./heuristic/best-first.ts";
import { type Heuristics, heuristicsOf } from "./heuristic/heuristics.ts";
import { ScottMachine } from "./machine.ts";
import { playMoves, shorten } from "./shorten.ts";

/** A win this near is found breadth first, and so is a shortest one. */
const STATES_NEARBY = 2000;

const USUAL_ORDERINGS: SearchStrategy["turns"] = [
  "helpful",
  "near",
  "helpful",
  "frugal",
  "far",
  "rare",
];

const STRATEGIES: readonly SearchStrategy[] = [
  { aim: "direct", turns: USUAL_ORDERINGS, isThorough: false },
  { aim: "exploring", turns: USUAL_ORDERINGS, isThorough: false },
  { aim: "exploring", turns: ["helpful", "near"], isThorough: false },
  { aim: "direct", turns: ["far", "rare", "helpful"], isThorough: false },
  { aim: "exploring", turns: USUAL_ORDERINGS, isThorough: true },
];

/** No strategy suits every game, so each has a short try before any has a long one. */
const TRIES = [
  ...STRATEGIES.slice(0, 2).map((strategy) => ({ strategy: strategy, states: 15_000 })),
  ...STRATEGIES.slice(1, 4).map((strategy) => ({ strategy: strategy, states: 100_000 })),
  ...STRATEGIES.map((strategy) => ({ strategy: strategy, states: Number.POSITIVE_INFINITY })),
];

/** The most that a try may have of what is left. The complete search has the rest. */
const SHARE_OF_TRY = 0.35;

interface SearchSetup {
  readonly machine: ScottMachine;
  readonly heuristics: Heuristics;
}

/** One game, made ready to be searched from many positions. Its moves are the same in any luck. */
export class ScottSolver {
  readonly machine: ScottMachine;
  readonly heuristics: Heuristics;
  readonly #tables: ScottTables;
  readonly #setups = new Map<Luck, SearchSetup>();

  constructor(tables: ScottTables, goal: ScottGoal, luck: Luck) {
    this.#tables = tables;
    this.machine = new ScottMachine(tables, goal, luck);
    this.heuristics = heuristicsOf(this.machine);
    this.#setups.set(luck, this);
  }

  under(luck: Luck): SearchSetup {
    const known = this.#setups.get(luck);
    if (known) return known;
    const machine = new ScottMachine(this.#tables, this.machine.goal, luck);
    const setup = { machine, heuristics: heuristicsOf(machine) };
    this.#setups.set(luck, setup);
    return setup;
  }

  /** From a position or, with `null`, from the start. */
  solve(cells: ArrayLike<number> | null, meter: Meter): Solution<number> {
    for (const luck of lucksToTry(this.machine.luck)) {
      const isLast = luck === this.machine.luck;
      const solution = search(this.under(luck), cells, isLast ? meter : meter.portion(0.5));
      if (solution.kind === "found") return this.machine.isGoalUnstated ? UNKNOWN : solution;
      if (isLast) return solution;
    }
    return UNKNOWN;
  }

  inCommands(solution: Solution<number>): Solution<ScottCommand> {
    if (solution.kind !== "found") return solution;
    return { kind: "found", commands: solution.commands.map((at) => this.machine.commandOf(at)) };
  }
}

function search(
  setup: SearchSetup,
  cells: ArrayLike<number> | null,
  meter: Meter,
): Solution<number> {
  const { machine, heuristics } = setup;
  const game = cells ? machine.from([cells]) : machine;
  const noWin = cells || machine.hasEveryStart ? IMPOSSIBLE : UNKNOWN;
  const start = game.starts.find((each) => heuristics.direct(each) !== null);
  if (!start) return noWin;

  const graph = new Graph(game);
  const hasWon = (): boolean => graph.firstWin !== null;
  graph.explore(meter, () => hasWon() || graph.size > STATES_NEARBY);
  for (const { strategy, states } of TRIES) {
    if (hasWon() || graph.isComplete) break;
    const bestFirst = new BestFirstSearch(
      machine,
      heuristics,
      strategy,
      meter.portion(SHARE_OF_TRY),
    );
    const moves = bestFirst.search(game.starts, states);
    if (!moves) continue;
    if (machine.luck === "random") return { kind: "found", commands: moves };
    const isWon = (last: Int32Array): boolean => machine.status(last) === "won";
    const line = shorten(machine, playMoves(machine, start, moves), isWon);
    return { kind: "found", commands: line.moves };
  }
  const { firstWin, states, isComplete } = graph.explore(meter, hasWon);
  if (firstWin !== null) return { kind: "found", commands: states.movesTo(firstWin) };
  return isComplete ? noWin : UNKNOWN;
}

/**
 * A win from a position or, with `null`, from the start, without GET ALL or DROP ALL. Under random
 * luck it is one that some fall of chance allows, and for choice one that needs no luck at all.
 */
export function solveScott(
  tables: ScottTables,
  goal: ScottGoal,
  cells: ArrayLike<number> | null,
  luck: Luck,
  meter: Meter,
): Solution<ScottCommand> {
  const solver = new ScottSolver(tables, goal, luck);
  return solver.inCommands(solver.solve(cells, meter));
}
