import { type Chance, pickUp, seeded } from "@parlor/core";
import type { ScottTables } from "@parlor/core/adventure";
import type { Luck } from "@parlor/core/adventure/internal";
import type { Meter } from "../../search/budget.ts";
import { CERTAIN } from "../actions.ts";
import type { ScottMachine } from "../machine.ts";
import { type Player, playMoves, shorten } from "../shorten.ts";
import { DiceFitter } from "./dice.ts";
import { type Estimate, type Estimator, estimatorOf } from "./estimate.ts";
import { type Rulebook, rulebookOf } from "./rulebook.ts";
import { DeedSearch, type NearestLine, NO_LINE } from "./search.ts";
import {
  flukeOf,
  isLost,
  isWon,
  moveOf,
  NO_FLUKE,
  type Odds,
  Simulator,
  type Step,
} from "./simulator.ts";
import { stepsTo, Walks } from "./walks.ts";

/** Where a search begins. */
export interface Origin {
  /** `null` for the start of the game. */
  readonly cells: Int32Array | null;
  /** The dice that the game will really roll from there, if they are known. */
  readonly dice?: Chance | undefined;
}

export interface PlannedWin {
  readonly moves: readonly number[];
  /** The seed that it wins with from the start, if it needs one. */
  readonly seed?: string;
  /** Whether it counts on luck that no dice were found to give. */
  readonly isHopeful?: boolean;
}

const NEVER: Odds = { likely: CERTAIN, allowsFlukes: false };

/** What to take of chance in each try, in turn. A win that needs no luck is the most use. */
const ODDS: Readonly<Record<Luck, readonly Odds[]>> = {
  never: [NEVER],
  always: [{ likely: 1, allowsFlukes: false }],
  random: [
    NEVER,
    { likely: CERTAIN, allowsFlukes: true },
    { likely: 50, allowsFlukes: true },
    { likely: 25, allowsFlukes: true },
  ],
};

const LENIENT_EVERY = 6;
const FAR_OFF: Estimate = { deeds: 500, fetches: 0, toSeeAll: 500 };
const SEEDS = { atOnce: 40, batches: 3 };

/** Looks for a win in a game too large to search whole, by many short tries. */
export class Planner {
  readonly #tables: ScottTables;
  readonly #machine: ScottMachine;
  readonly #book: Rulebook;
  readonly #odds: readonly Odds[];
  readonly #nearest = new Map<Odds, NearestLine & { isImproving?: boolean }>();
  readonly #estimators = new Map<Odds, Estimator>();
  #wasExhausted = false;

  constructor(tables: ScottTables, machine: ScottMachine) {
    this.#tables = tables;
    this.#machine = machine;
    this.#book = rulebookOf(machine);
    const chancy = this.#book.occurrences.filter(({ chance }) => chance < CERTAIN);
    const effectOf = ({ likely, allowsFlukes }: Odds): string =>
      chancy.map(({ chance }) => [chance >= likely, allowsFlukes]).join();
    const effects = ODDS[machine.luck].map(effectOf);
    this.#odds = ODDS[machine.luck].filter((odds, at) => effects.indexOf(effectOf(odds)) === at);
  }

  /** Tries each view of chance for this many states. `exhausted` means that more would not help. */
  plan(
    origin: Origin,
    round: number,
    states: number,
    meter: Meter,
  ): PlannedWin | "exhausted" | null {
    const start = origin.cells ?? this.#machine.starts[0] ?? new Int32Array();
    const dice = pickUp(seeded(`round ${round}`));
    // Now and then it allows that the estimates may be wrong, or that a death may be on the way.
    const isLenient = round > 0 && (this.#wasExhausted || round % LENIENT_EVERY === 0);
    let hopeful: PlannedWin | null = null;
    let isExhausted = true;
    for (const strict of this.#odds) {
      if (!meter.allows()) return hopeful;
      const guide = this.#estimatorFor(strict);
      const odds = { ...strict, allowsDeath: isLenient };
      const estimator: Estimator = isLenient
        ? (summary, achieved) => guide(summary, achieved) ?? FAR_OFF
        : guide;
      const search = new DeedSearch(
        this.#book,
        { odds, estimator, random: () => dice.draw() },
        start,
      );
      // Every other try goes on from the nearest line yet, with its waste cut out. If that leads no
      // nearer, the line may hold a mistake, and is given up.
      const known = this.#nearest.get(strict) ?? { ...NO_LINE, isImproving: false };
      const isLed = round % 2 === 1 || known.isImproving;
      const steps = search.search(
        meter,
        states,
        isLed ? this.#trimmed(search, start, odds, known.steps) : [],
      );
      const isImproving = isLed && search.nearest.distance < known.distance;
      this.#nearest.set(strict, { ...search.nearest, isImproving });
      isExhausted &&= steps === null && search.isExhausted;
      const win = steps && this.#finish(origin, start, odds, steps);
      if (win && !win.isHopeful) return win;
      hopeful ??= win;
    }
    this.#wasExhausted = isExhausted;
    return hopeful ?? (isExhausted && isLenient ? "exhausted" : null);
  }

  #estimatorFor(odds: Odds): Estimator {
    const book = this.#book;
    const occurrences = book.occurrences.filter(
      ({ chance }) => odds.allowsFlukes || chance >= odds.likely,
    );
    const estimator = this.#estimators.get(odds) ?? estimatorOf({ ...book, occurrences });
    this.#estimators.set(odds, estimator);
    return estimator;
  }

  /** Without the steps that brought nothing nearer, and may have used up time or things. */
  #trimmed(
    search: DeedSearch,
    start: Int32Array,
    odds: Odds,
    steps: readonly Step[],
  ): readonly Step[] {
    const player = playerOf(new Simulator(this.#book, odds, this.#tables.carryLimit));
    const line = playMoves(player, start, steps);
    const deeds = search.deedsAfter(line.moves);
    return shorten(
      player,
      line,
      (cells, moves) => !isLost(cells) && search.deedsAfter(moves) <= deeds,
    ).moves;
  }

  #finish(
    { cells, dice }: Origin,
    start: Int32Array,
    odds: Odds,
    steps: readonly Step[],
  ): PlannedWin | null {
    const player = playerOf(new Simulator(this.#book, odds, this.#tables.carryLimit));
    const plan = shorten(player, playMoves(player, start, steps), isWon);
    const moves = plan.moves.map(moveOf);
    const machine = this.#machine;
    if (machine.luck !== "random") {
      const last = playMoves(machine, start, moves).positions.at(-1);
      return last && isWon(last) ? { moves } : null;
    }
    const needsNoLuck =
      odds.likely === CERTAIN && plan.moves.every((step) => flukeOf(step) === NO_FLUKE);
    if (cells ? !dice : needsNoLuck) return { moves };
    const fitter = new DiceFitter(this.#tables, this.#book);
    if (dice) return fitter.fit(plan, cells, [dice]) ?? { moves, isHopeful: true };
    for (let batch = 0; batch < SEEDS.batches; batch++) {
      const seeds = Array.from({ length: SEEDS.atOnce }, (_, at) =>
        String(batch * SEEDS.atOnce + at + 1),
      );
      const fitted = fitter.fit(plan, null, seeds.map(seeded));
      if (fitted) return { moves: fitted.moves, seed: seeds[fitted.ordinal] };
    }
    return { moves, isHopeful: true };
  }
}

function playerOf(simulator: Simulator): Player {
  const walks = new Walks(simulator);
  return {
    play(cells, step) {
      simulator.cells.set(cells);
      simulator.play(step);
      return simulator.cells;
    },
    status(cells) {
      if (isWon(cells)) return "won";
      return isLost(cells) ? "over" : "playing";
    },
    waysFrom: (cells) =>
      new Map([...walks.from(cells)].map(([room, stop]) => [room, stepsTo(stop)])),
  };
}
