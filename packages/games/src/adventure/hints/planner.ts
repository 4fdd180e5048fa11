import { budgetOfStates } from "@parlor/bots/adventure";
import { Meter, type Solution } from "@parlor/bots/adventure/internal";
import type { Chance } from "@parlor/core";
import type { Command } from "../check/search-adapter.ts";
import { pauseAt, repaired } from "./bad-luck.ts";
import { type Playable, type Rehearsal, rehearse, type Step, stepsOf } from "./rehearsal.ts";

/** A state takes time in proportion to its cells, so a vast world is allowed fewer of them. */
const CELLS_FOR_A_HINT = 200_000_000;

export interface Plan extends Rehearsal {
  /** Stands in `steps` wherever a turn must pass. */
  readonly pause: Step | null;
  /** How many steps follow the puzzle that it was last arranged around. */
  readonly afterPuzzle: number;
}

/**
 * Finds a win from each position that it is asked about. It keeps to its last one for as long as the
 * player does, since a search is slow, and two searches a move apart may lead back and forth for ever.
 */
export class Planner {
  readonly game: Playable;
  #plan: Plan | null = null;

  constructor(game: Playable) {
    this.game = game;
  }

  solve(cells: readonly number[], dice?: Chance): Solution<Command> {
    return this.game.adapter.solve(cells, this.#meterFor(cells), dice);
  }

  planFrom(position: unknown): Plan | "impossible" | "unknown" {
    const plan = (this.#plan && this.#restOf(this.#plan, position)) ?? this.#search(position);
    if (typeof plan === "string") return plan;
    this.#plan = plan.steps.length > plan.afterPuzzle ? plan : this.#puzzleFirst(plan);
    return this.#plan;
  }

  /** Whether the last win that was found passes through these cells. */
  knowsWinFrom(cells: readonly number[]): boolean {
    const passed = this.#plan?.hasWon ? this.#plan.positions.map(this.game.interpreter.cells) : [];
    return passed.some((other) => differences(cells, other).length === 0);
  }

  #meterFor(cells: readonly number[]): Meter {
    const states = Math.min(this.game.adapter.statesForAHint, CELLS_FOR_A_HINT / cells.length);
    return new Meter(budgetOfStates(states));
  }

  #search(position: unknown): Plan | "impossible" | "unknown" {
    const { game } = this;
    const dice = game.interpreter.dice?.(position);
    const solution = this.solve(game.interpreter.cells(position), dice);
    if (solution.kind !== "found") return solution.kind;
    const pause = pauseAt(game, position);
    const fitted =
      dice &&
      rehearse(
        game,
        [position],
        solution.commands.map((command) => ({ command })),
      );
    const rehearsal = fitted?.hasWon
      ? fitted
      : repaired(
          game,
          rehearse(game, [position], stepsOf(game, position, solution.commands)),
          pause,
        );
    // The search has already tried to get round these dice, so this would only lead to a loss.
    if (dice && !rehearsal.hasWon) return "unknown";
    return { ...rehearsal, pause, afterPuzzle: Number.POSITIVE_INFINITY };
  }

  /** That the old commands still win is not enough: some may now be needless, or go astray. */
  #restOf(plan: Plan, position: unknown): Plan | null {
    const { game } = this;
    const cells = game.interpreter.cells(position);
    const passed = plan.positions.slice(0, -1).map(game.interpreter.cells);
    for (let at = passed.length - 1; at >= 0; at--) {
      const drift = differences(cells, passed[at] ?? []);
      if (!drift.every((cell) => game.interpreter.isClock(position, cell))) continue;
      const rest = rehearse(game, [position], plan.steps.slice(at));
      if (rest.hasWon) return { ...plan, ...rest };
      // A plan that needs more luck than there is goes on for as long as it went before.
      const isAsBefore = at + rest.positions.length === plan.positions.length;
      if (!plan.hasWon && drift.length === 0 && isAsBefore) return { ...plan, ...rest };
    }
    return null;
  }

  /** A shortest win does several puzzles at once. This does first the one that the nudges are about. */
  #puzzleFirst(plan: Plan): Plan {
    const { game } = this;
    const { interpreter, adapter } = game;
    const { steps, positions, pause } = plan;
    const [start] = positions;
    const nudgesAt = (position: unknown): string => interpreter.nudges(position).join();
    const nudges = nudgesAt(start);
    const solvedAt = positions.findIndex((position) => nudgesAt(position) !== nudges);
    const asItIs = { ...plan, afterPuzzle: solvedAt < 0 ? 0 : steps.length - solvedAt };
    if (nudges === "" || solvedAt < 2) return asItIs;

    const from = interpreter.cells(start);
    const before = interpreter.cells(positions[solvedAt - 1]);
    const after = interpreter.cells(positions[solvedAt]);
    const way = adapter.shortestWay?.(from, { before, after }, this.#meterFor(from));
    if (!way || way.length >= solvedAt) return asItIs;
    const solved = rehearse(
      game,
      [start],
      way.map((command) => ({ command })),
    ).positions;
    if (nudgesAt(solved.at(-1)) === nudges) return asItIs;
    const rest = this.solve(interpreter.cells(solved.at(-1)));
    // Unless each puzzle leaves less to do, two of them could undo each other for ever.
    if (rest.kind !== "found" || rest.commands.length >= steps.length) return asItIs;
    const arranged = stepsOf(game, start, [...way, ...rest.commands]);
    const whole = repaired(game, rehearse(game, [start], arranged), pause);
    return whole.hasWon ? { ...whole, pause, afterPuzzle: rest.commands.length } : asItIs;
  }
}

const differences = (one: readonly number[], other: readonly number[]): number[] =>
  [...one.keys()].filter((cell) => one[cell] !== other[cell]);
