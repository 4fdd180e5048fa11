import {
  type Deed,
  type Luck,
  ROOM_CELL,
  scopeOf,
  type Test,
} from "@parlor/core/adventure/internal";
import { deedsWorthTrying, distinct, stowings } from "./deeds.ts";
import { Leeway } from "./leeway.ts";
import { losing } from "./machines.ts";
import { Patterns } from "./patterns.ts";
import { withRules } from "./reading.ts";
import { Stepper } from "./stepper.ts";
import { Supposer } from "./supposer.ts";
import type { Survey } from "./survey.ts";

/** What finds and plays deeds while so many rules are still unfired. */
interface Tools {
  readonly unfiredCount: number;
  readonly stepper: Stepper;
  readonly patterns: Patterns;
}

/**
 * Tries a world's every rule at states that leave out whatever does not bear on winning. What is
 * left out is supposed every way in turn, so a rule that still never fires is proved never to.
 */
export class Prober {
  readonly unfired: Set<number>;
  readonly unreached: Set<number>;
  readonly #survey: Survey;
  readonly #luck: Luck;
  readonly #leeway: Leeway;
  readonly #supposer: Supposer;
  #tools: Tools | null = null;

  constructor(survey: Survey, luck: Luck, obtained: ReadonlySet<number>) {
    const { rules, rooms, cells } = survey.wholeWorld;
    this.unfired = new Set(rules.keys());
    this.unreached = new Set([...rooms.keys()].filter((room) => room !== cells[ROOM_CELL]));
    this.#survey = survey;
    this.#luck = luck;
    this.#leeway = new Leeway(survey.wholeWorld);
    this.#supposer = new Supposer(survey, this.#leeway, obtained);
  }

  get leftToSee(): number {
    return this.unfired.size + this.unreached.size;
  }

  /** The graph does not follow a timer that only talks, so one that starts is taken to run out. */
  runIdleTimers(): void {
    const { wholeWorld, cells: searched } = this.#survey;
    for (const { cell, rule } of wholeWorld.timers) {
      const hasStarted = this.#leeway.of(cell).max > 0;
      if (hasStarted && !searched.has(cell)) this.#noteRule(rule);
    }
  }

  /** Plays every deed that could show something new here. `false` if one has too many ways to go. */
  probe(state: Int32Array): boolean {
    if (this.#tools?.unfiredCount !== this.unfired.size) this.#tools = this.#makeTools();
    const { stepper, patterns } = this.#tools;
    // The hooks note all that matters as a deed is played, so where it leads is of no interest.
    const ignoreOutcome = (): void => {};
    this.#supposer.standAt(state);
    return this.#deedsAt(state, patterns).every((deed) =>
      stepper.play(state, deed, ignoreOutcome, () => this.#supposer.arrange(stepper.cells, deed)),
    );
  }

  /** Those that the search itself tries, and those that an unfired rule waits for. */
  #deedsAt(state: Int32Array, patterns: Patterns): Deed[] {
    const survey = this.#survey;
    const moment = { world: survey.world, cells: state };
    const mayBeInScope = new Set([...scopeOf(moment), ...this.#supposer.roaming]);
    const { deeds, tell } = distinct();
    deedsWorthTrying(survey, moment, losing(survey, null).mayDrop).forEach(tell);
    stowings(survey, moment).forEach(tell);
    patterns.each(moment, [...mayBeInScope], tell);
    return [...deeds.values()];
  }

  /** A rule that has fired is dropped unless it can affect another, so that it forks no more. */
  #makeTools(): Tools {
    const { wholeWorld, world: searchedWorld, rules: searchedRules } = this.#survey;
    const supposer = this.#supposer;
    const insteads = new Set(wholeWorld.verbs.flatMap(({ instead }) => instead));
    const isKept = (rule: number): boolean =>
      searchedRules.has(rule) || insteads.has(rule) || this.unfired.has(rule);
    const world = { ...withRules(wholeWorld, isKept), timers: searchedWorld.timers };
    const hooks = {
      suppose: (test: Test) => supposer.answer(test),
      onRule: (rule: number) => this.#noteRule(rule),
      onArrival: (room: number) => this.#noteRoom(room),
    };
    return {
      unfiredCount: this.unfired.size,
      stepper: new Stepper(world, this.#luck, hooks, supposer.forks),
      patterns: new Patterns(world, this.unfired, (cell) => supposer.isCertain(cell)),
    };
  }

  #noteRule(rule: number): void {
    if (this.unfired.delete(rule)) this.#leeway.noteRule(rule);
  }

  #noteRoom(room: number): void {
    if (this.unreached.delete(room)) this.#leeway.noteRoom(room);
  }
}
