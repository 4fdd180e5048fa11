import type { Chance } from "@parlor/core";
import type { ScottTables } from "@parlor/core/adventure";
import type { Luck, ScottCommand } from "@parlor/core/adventure/internal";
import type { Meter } from "../search/budget.ts";
import { IMPOSSIBLE, lucksToTry, type Solution, UNKNOWN } from "../search/findings.ts";
import { Graph } from "../search/graph.ts";
import type { ScottGoal } from "./goal/goal.ts";
import { ScottMachine } from "./machine.ts";
import { type Origin, type PlannedWin, Planner } from "./planner/planner.ts";
import { type Hope, hopeOf } from "./relaxed/hope.ts";
import { type PlayedMoves, playMoves } from "./shorten.ts";

/** A win this near is found breadth first, and so is a shortest one. */
const STATES_NEARBY = 2000;
/** No try suits every game, so there are many short ones before any long one. */
const STATES_OF_FIRST_TRY = 10_000;
const GROWTH_OF_TRIES = 1.15;
/** Of a try's states, how many the complete search has after each round. */
const SHARE_OF_COMPLETE_SEARCH = 0.5;
/** A hint soon gives up if it finds no win at all. The rest is for finding one that its dice give. */
const SHARE_FOR_ANY_WIN = 0.3;

const found = ({ moves, seed }: PlannedWin): Solution<number> => ({
  kind: "found",
  commands: moves,
  ...(seed ? { seed } : {}),
});

/** One game, made ready to be searched from many positions. Its moves are the same in any luck. */
export class ScottSolver {
  readonly machine: ScottMachine;
  readonly hope: Hope;
  readonly #tables: ScottTables;
  readonly #machines = new Map<Luck, ScottMachine>();
  #planner: Planner | null = null;
  /** The latest win that was played with a game's own dice. */
  #lastWin: PlayedMoves | null = null;

  constructor(tables: ScottTables, goal: ScottGoal, luck: Luck) {
    this.#tables = tables;
    this.machine = new ScottMachine(tables, goal, luck);
    this.hope = hopeOf(this.machine);
    this.#machines.set(luck, this.machine);
  }

  under(luck: Luck): ScottMachine {
    const machine =
      this.#machines.get(luck) ?? new ScottMachine(this.#tables, this.machine.goal, luck);
    this.#machines.set(luck, machine);
    return machine;
  }

  /** From a position or, with `null`, from the start. */
  solve(cells: ArrayLike<number> | null, meter: Meter, dice?: Chance): Solution<number> {
    const solution = this.#search({ cells: cells && Int32Array.from(cells), dice }, meter);
    if (solution.kind !== "impossible") return solution;
    const { goal, starts, hasEveryStart } = this.machine;
    // A win that was never within reach may be the wrong one to look for.
    const isFromStart = cells === null || !starts.some(this.hope);
    const isInDoubt = !goal.isSure || (isFromStart && goal.unclearEndings.length > 0);
    return isInDoubt || (cells === null && !hasEveryStart) ? UNKNOWN : solution;
  }

  inCommands(solution: Solution<number>): Solution<ScottCommand> {
    if (solution.kind !== "found") return solution;
    return { ...solution, commands: solution.commands.map((at) => this.machine.commandOf(at)) };
  }

  #search(origin: Origin, meter: Meter): Solution<number> {
    const { machine } = this;
    const game = origin.cells ? machine.from([origin.cells]) : machine;
    if (!game.starts.some(this.hope)) return IMPOSSIBLE;
    const { cells } = origin;
    const dice = machine.luck === "random" ? origin.dice : undefined;
    const nearby = this.#winNearby(origin, meter);
    if (nearby && !dice) return found({ moves: nearby.moves });

    // A planner goes on from its earlier tries, which are of no use once the player has moved.
    if (origin.dice || !this.#planner) this.#planner = new Planner(this.#tables, machine);
    for (const known of [nearby, this.#lastWin]) {
      const resumed = known && cells && dice && this.#planner.resume(known, cells, dice);
      if (resumed) return this.#remember(resumed);
    }

    const graph = new Graph(game);
    let hopeful: PlannedWin | null = nearby;
    let states = STATES_OF_FIRST_TRY;
    let share = origin.dice ? meter.portion(SHARE_FOR_ANY_WIN) : meter;
    for (let round = 0; share.allows(); round++) {
      const planned = this.#planner.plan(origin, round, states, share);
      if (planned && planned !== "exhausted") {
        if (!planned.isHopeful) return this.#remember(planned);
        hopeful ??= planned;
        share = meter;
      }
      const size =
        planned === "exhausted"
          ? Number.POSITIVE_INFINITY
          : graph.size + SHARE_OF_COMPLETE_SEARCH * states;
      graph.explore(share, () => graph.firstWin !== null || graph.size > size);
      if (graph.firstWin !== null) return found({ moves: graph.states.movesTo(graph.firstWin) });
      if (graph.isComplete) return IMPOSSIBLE;
      if (planned === "exhausted") break;
      states *= GROWTH_OF_TRIES;
    }
    return hopeful ? found(hopeful) : UNKNOWN;
  }

  #remember(win: PlannedWin): Solution<number> {
    if (win.positions) this.#lastWin = { moves: win.moves, positions: win.positions };
    return found(win);
  }

  /** Without GET ALL and DROP ALL, which would get round puzzles. */
  #winNearby({ cells }: Origin, meter: Meter): PlayedMoves | null {
    for (const luck of lucksToTry(this.machine.luck)) {
      const machine = this.under(luck);
      const graph = new Graph(machine.from(cells ? [cells] : machine.starts, { withAll: false }));
      graph.explore(meter, () => graph.firstWin !== null || graph.size > STATES_NEARBY);
      if (graph.firstWin === null) continue;
      const moves = graph.states.movesTo(graph.firstWin);
      return {
        moves,
        positions: cells && luck !== "random" ? playMoves(machine, cells, moves).positions : [],
      };
    }
    return null;
  }
}

/**
 * A win from a position or, with `null`, from the start. Under random luck it is one that some fall
 * of chance allows: for choice, one that these `dice` give, or else one that needs no luck at all.
 */
export function solveScott(
  tables: ScottTables,
  goal: ScottGoal,
  cells: ArrayLike<number> | null,
  luck: Luck,
  meter: Meter,
  dice?: Chance,
): Solution<ScottCommand> {
  const solver = new ScottSolver(tables, goal, luck);
  return solver.inCommands(solver.solve(cells, meter, dice));
}
