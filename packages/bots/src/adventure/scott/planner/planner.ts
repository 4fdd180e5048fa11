import { type Chance, pickUp, seeded } from "@parlor/core";
import type { ScottTables } from "@parlor/core/adventure";
import type { Luck } from "@parlor/core/adventure/internal";
import type { Meter } from "../../search/budget.ts";
import { CERTAIN } from "../actions.ts";
import type { ScottMachine } from "../machine.ts";
import { type PlayedMoves, type Player, playMoves, shorten } from "../shorten.ts";
import { DiceFitter } from "./dice.ts";
import { DicePlay, type Game, historyOf } from "./dice-play.ts";
import { type Estimate, type Estimator, estimatorOf } from "./estimate.ts";
import { type Rulebook, rulebookOf } from "./rulebook.ts";
import { DeedSearch, type NearestLine, NO_LINE, type Tactics } from "./search.ts";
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
  /** Before each move and after the last, if it has been played with the origin's dice. */
  readonly positions?: readonly Int32Array[];
}

/** A plan from other cells, for choice by the `rest` of an old one, and for choice a wary one. */
type Replan = (cells: Int32Array, rest: readonly Step[], isWary: boolean) => PlayedMoves | null;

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
const MOST_REPLANS = 6;
const MORE_LIKELY_THAN_NOT = 51;

function winOf(game: Game): PlannedWin {
  const games = historyOf(game);
  return {
    moves: games.slice(1).map(({ move }) => move),
    positions: games.map(({ cells }) => cells),
  };
}

/** Looks for a win in a game too large to search whole, by many short tries. */
export class Planner {
  readonly #tables: ScottTables;
  readonly #machine: ScottMachine;
  readonly #book: Rulebook;
  readonly #odds: readonly Odds[];
  readonly #wary: ReadonlyMap<Odds, Odds>;
  readonly #nearest = new Map<Odds, NearestLine & { isImproving?: boolean }>();
  readonly #estimators = new Map<Odds, Estimator>();
  readonly #play: DicePlay;
  readonly #fitter: DiceFitter;
  #wasExhausted = false;

  constructor(tables: ScottTables, machine: ScottMachine) {
    this.#tables = tables;
    this.#machine = machine;
    this.#book = rulebookOf(machine);
    this.#play = new DicePlay(tables, machine);
    this.#fitter = new DiceFitter(this.#play, this.#book);
    const chancy = this.#book.occurrences.filter(({ chance }) => chance < CERTAIN);
    const effectOf = ({ likely, allowsFlukes }: Odds): string =>
      chancy.map(({ chance }) => [chance >= likely, allowsFlukes]).join();
    const effects = ODDS[machine.luck].map(effectOf);
    this.#odds = ODDS[machine.luck].filter((odds, at) => effects.indexOf(effectOf(odds)) === at);
    this.#wary = new Map(
      this.#odds.map((odds) => [
        odds,
        { ...odds, likely: Math.min(odds.likely, MORE_LIKELY_THAN_NOT), isWary: true },
      ]),
    );
  }

  /** A known win, rejoined from these cells and fitted to these dice. */
  resume(known: PlayedMoves, cells: Int32Array, dice: Chance): PlannedWin | null {
    const won = this.#fitter.rejoin(known, this.#play.begin(cells, dice));
    return won && winOf(won);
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
    const views = [...this.#odds];
    for (const [at, strict] of views.entries()) {
      if (!meter.allows()) return hopeful;
      const tacticsFor = (view: Odds): Tactics => {
        const guide = this.#estimatorFor(view);
        const estimator: Estimator = isLenient
          ? (summary, achieved) => guide(summary, achieved) ?? FAR_OFF
          : guide;
        return { odds: { ...view, allowsDeath: isLenient }, estimator, random: () => dice.draw() };
      };
      const tactics = tacticsFor(strict);
      const { odds } = tactics;
      const search = new DeedSearch(this.#book, tactics, start);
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
      const wary = this.#wary.get(strict);
      const replan: Replan = (cells, rest, isWary) =>
        (isWary && wary ? this.#replan(tacticsFor(wary), cells, rest, states, meter) : null) ??
        this.#replan(tactics, cells, rest, states, meter);
      const win = steps && this.#finish(origin, start, odds, steps, replan);
      if (win && !win.isHopeful) return win;
      hopeful ??= win;
      // These dice spoil that win, so the next try is for one that runs fewer risks.
      if (win && origin.dice && wary) views.splice(at + 1, 0, wary);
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
    replan: Replan,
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
    const win = dice
      ? this.#withDice(plan, this.#play.begin(cells, dice), replan)
      : this.#withSomeSeed(plan);
    return win ?? { moves, isHopeful: true };
  }

  /** Where the dice cannot be kept to the plan, it plans again from what they have brought. */
  #withDice(plan: PlayedMoves, start: Game, replan: Replan): PlannedWin | null {
    let { game, rest } = this.#fitter.fit(plan, start);
    for (let count = 0; !game.isWon && count < MOST_REPLANS; count++) {
      const next = replan(game.cells, rest, count > 0);
      if (!next) return null;
      const fit = this.#fitter.fit(next, game);
      if (fit.game === game) return null;
      ({ game, rest } = fit);
    }
    return game.isWon ? winOf(game) : null;
  }

  #replan(
    tactics: Tactics,
    cells: Int32Array,
    rest: readonly Step[],
    states: number,
    meter: Meter,
  ): PlayedMoves | null {
    const player = playerOf(new Simulator(this.#book, tactics.odds, this.#tables.carryLimit));
    const { moves, positions } = playMoves(player, cells, rest);
    const lead = moves.filter((_, at) => !isLost(positions[at + 1] ?? cells));
    const steps = new DeedSearch(this.#book, tactics, cells).search(meter, states, lead);
    return steps && shorten(player, playMoves(player, cells, steps), isWon);
  }

  #withSomeSeed(plan: PlayedMoves): PlannedWin | null {
    for (let batch = 0; batch < SEEDS.batches; batch++) {
      const seeds = Array.from({ length: SEEDS.atOnce }, (_, at) => batch * SEEDS.atOnce + at + 1);
      const [first, ...others] = seeds.map((seed) =>
        this.#play.begin(null, seeded(`${seed}`), seed),
      );
      const game = first && this.#fitter.fit(plan, first, others).game;
      if (game?.isWon) return { moves: winOf(game).moves, seed: `${game.stream.ordinal}` };
    }
    return null;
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
