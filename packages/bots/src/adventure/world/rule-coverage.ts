import {
  type Deed,
  type Luck,
  ROOM_CELL,
  scopeOf,
  type Test,
} from "@parlor/core/adventure/internal";
import type { WorldAnalysis } from "./analysis.ts";
import { Assumptions } from "./assumptions.ts";
import { deedsWorthTrying, distinct, stowings } from "./candidate-moves.ts";
import { losing } from "./machines.ts";
import { MoveRunner } from "./move-runner.ts";
import { ReachableValues } from "./reachable-values.ts";
import { withRules } from "./static-analysis.ts";
import { TriggerPatterns } from "./trigger-patterns.ts";

/** What finds and plays deeds while so many rules are still unfired. */
interface CoverageTools {
  readonly unfiredCount: number;
  readonly runner: MoveRunner;
  readonly patterns: TriggerPatterns;
}

/**
 * Tries a world's every rule at states that leave out whatever does not bear on winning. What is
 * left out is assumed every way in turn, so a rule that still never fires is proved never to.
 */
export class RuleCoverage {
  readonly unfired: Set<number>;
  readonly unreached: Set<number>;
  readonly #analysis: WorldAnalysis;
  readonly #luck: Luck;
  readonly #reachable: ReachableValues;
  readonly #assumptions: Assumptions;
  #tools: CoverageTools | null = null;

  constructor(analysis: WorldAnalysis, luck: Luck, obtained: ReadonlySet<number>) {
    const { rules, rooms, cells } = analysis.wholeWorld;
    this.unfired = new Set(rules.keys());
    this.unreached = new Set([...rooms.keys()].filter((room) => room !== cells[ROOM_CELL]));
    this.#analysis = analysis;
    this.#luck = luck;
    this.#reachable = new ReachableValues(analysis.wholeWorld);
    this.#assumptions = new Assumptions(analysis, this.#reachable, obtained);
  }

  get leftToSee(): number {
    return this.unfired.size + this.unreached.size;
  }

  /** The graph does not follow a timer that only talks, so one that starts is taken to run out. */
  runIdleTimers(): void {
    const { wholeWorld, cells: searched } = this.#analysis;
    for (const { cell, rule } of wholeWorld.timers) {
      const hasStarted = this.#reachable.of(cell).max > 0;
      if (hasStarted && !searched.has(cell)) this.#noteRule(rule);
    }
  }

  /** Plays every deed that could show something new here. `false` if one has too many ways to go. */
  tryRulesAt(state: Int32Array): boolean {
    if (this.#tools?.unfiredCount !== this.unfired.size) this.#tools = this.#makeTools();
    const { runner, patterns } = this.#tools;
    // The hooks note all that matters as a deed is played, so where it leads is of no interest.
    const ignoreOutcome = (): void => {};
    this.#assumptions.standAt(state);
    return this.#deedsAt(state, patterns).every((deed) =>
      runner.play(state, deed, ignoreOutcome, () => this.#assumptions.arrange(runner.cells, deed)),
    );
  }

  /** Those that the search itself tries, and those that an unfired rule waits for. */
  #deedsAt(state: Int32Array, patterns: TriggerPatterns): Deed[] {
    const analysis = this.#analysis;
    const moment = { world: analysis.world, cells: state };
    const mayBeInScope = new Set([...scopeOf(moment), ...this.#assumptions.roaming]);
    const { deeds, tell } = distinct();
    deedsWorthTrying(analysis, moment, losing(analysis, null).mayDrop).forEach(tell);
    stowings(analysis, moment).forEach(tell);
    patterns.each(moment, [...mayBeInScope], tell);
    return [...deeds.values()];
  }

  /** A rule that has fired is dropped unless it can affect another, so that it forks no more. */
  #makeTools(): CoverageTools {
    const { wholeWorld, world: searchedWorld, rules: searchedRules } = this.#analysis;
    const assumptions = this.#assumptions;
    const insteads = new Set(wholeWorld.verbs.flatMap(({ instead }) => instead));
    const isKept = (rule: number): boolean =>
      searchedRules.has(rule) || insteads.has(rule) || this.unfired.has(rule);
    const world = { ...withRules(wholeWorld, isKept), timers: searchedWorld.timers };
    const hooks = {
      suppose: (test: Test) => assumptions.answer(test),
      onRule: (rule: number) => this.#noteRule(rule),
      onArrival: (room: number) => this.#noteRoom(room),
    };
    return {
      unfiredCount: this.unfired.size,
      runner: new MoveRunner(world, this.#luck, hooks, assumptions.branches),
      patterns: new TriggerPatterns(world, this.unfired, (cell) => assumptions.isCertain(cell)),
    };
  }

  #noteRule(rule: number): void {
    if (this.unfired.delete(rule)) this.#reachable.noteRule(rule);
  }

  #noteRoom(room: number): void {
    if (this.unreached.delete(room)) this.#reachable.noteRoom(room);
  }
}
