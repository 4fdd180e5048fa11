import type { Luck, ScottCommand, ScottTables } from "@parlor/core/adventure";
import type { Meter } from "../search/budget.ts";
import { IMPOSSIBLE, lucksToTry, type Solution, UNKNOWN } from "../search/findings.ts";
import { Graph } from "../search/graph.ts";
import { Errands, type Manner } from "./errands.ts";
import type { ScottGoal } from "./goal.ts";
import { ScottMachine } from "./machine.ts";
import { type Outlook, outlookOf } from "./outlook.ts";
import { lineOf, shorten } from "./shorten.ts";

/** A win this near is found breadth first, and so is a shortest one. */
const STATES_NEARBY = 2000;

/** Each has a share of what those before it left, and the complete search has the rest. */
const MANNERS: readonly (Manner & { readonly share: number })[] = [
  { turns: ["helpful", "near", "helpful", "far", "rare"], isThorough: false, share: 0.5 },
  { turns: ["helpful", "rare", "near", "rare"], isThorough: true, share: 0.4 },
  { turns: ["far"], isThorough: false, share: 0.4 },
];

interface Study {
  readonly machine: ScottMachine;
  readonly outlook: Outlook;
}

/** One game, made ready to be searched from many positions. Its moves are the same in any luck. */
export class Solver {
  readonly machine: ScottMachine;
  readonly outlook: Outlook;
  readonly #tables: ScottTables;
  readonly #studies = new Map<Luck, Study>();

  constructor(tables: ScottTables, goal: ScottGoal, luck: Luck) {
    this.#tables = tables;
    this.machine = new ScottMachine(tables, goal, luck);
    this.outlook = outlookOf(this.machine);
    this.#studies.set(luck, this);
  }

  under(luck: Luck): Study {
    const known = this.#studies.get(luck);
    if (known) return known;
    const machine = new ScottMachine(this.#tables, this.machine.goal, luck);
    const study = { machine, outlook: outlookOf(machine) };
    this.#studies.set(luck, study);
    return study;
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

function search(study: Study, cells: ArrayLike<number> | null, meter: Meter): Solution<number> {
  const { machine, outlook } = study;
  const game = cells ? machine.from([cells]) : machine;
  const noWin = cells || machine.hasEveryStart ? IMPOSSIBLE : UNKNOWN;
  const start = game.starts.find((each) => outlook(each) !== null);
  if (!start) return noWin;

  const graph = new Graph(game);
  const hasWon = (): boolean => graph.firstWin !== null;
  graph.explore(meter, () => hasWon() || graph.size > STATES_NEARBY);
  for (const manner of MANNERS) {
    if (hasWon() || graph.isComplete) break;
    const errands = new Errands(machine, outlook, manner, meter.portion(manner.share));
    const moves = errands.search(game.starts);
    if (!moves) continue;
    if (machine.luck === "random") return { kind: "found", commands: moves };
    const isWon = (last: Int32Array): boolean => machine.standing(last) === "won";
    const line = shorten(machine, lineOf(machine, start, moves), isWon);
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
  const solver = new Solver(tables, goal, luck);
  return solver.inCommands(solver.solve(cells, meter));
}
