import {
  CARRIED,
  type Deed,
  entry,
  inside,
  isOnPlayer,
  type Luck,
  NONE,
  ROOM_CELL,
  scopeOf,
  type Test,
  WORN,
} from "@parlor/core/adventure/internal";
import { Forks } from "../search/forks.ts";
import { deedsWorthTrying, distinct, stowings } from "./deeds.ts";
import { type Bounds, Leeway } from "./leeway.ts";
import { losing } from "./machines.ts";
import { Patterns } from "./patterns.ts";
import { withRules } from "./reading.ts";
import { Stepper } from "./stepper.ts";
import type { Survey } from "./survey.ts";

/**
 * Tries a world's every rule at states that leave out whatever does not bear on winning. What is
 * left out is supposed every way in turn, so a rule that still never fires is proved never to.
 */
export class Prober {
  readonly unfired: Set<number>;
  readonly unreached: Set<number>;
  readonly #survey: Survey;
  readonly #luck: Luck;
  /** Things that the search never touches, but a player might have taken anywhere. */
  readonly #roaming: readonly number[];
  readonly #thingByCell: ReadonlyMap<number, number>;
  readonly #leeway: Leeway;
  readonly #forks = new Forks();
  #before: Int32Array = new Int32Array();
  #tools: {
    readonly pending: number;
    readonly stepper: Stepper;
    readonly patterns: Patterns;
  } | null = null;

  constructor(survey: Survey, luck: Luck, obtained: ReadonlySet<number>) {
    const { rules, rooms, things, cells } = survey.wholeWorld;
    this.unfired = new Set(rules.keys());
    this.unreached = new Set([...rooms.keys()].filter((room) => room !== cells[ROOM_CELL]));
    this.#survey = survey;
    this.#luck = luck;
    this.#leeway = new Leeway(survey.wholeWorld);
    this.#roaming = [...things.keys()].filter(
      (thing) =>
        survey.roles[thing]?.kind === "idle" && (obtained.has(thing) || things[thing]?.isEdible),
    );
    this.#thingByCell = new Map(things.map(({ placeCell }, thing) => [placeCell, thing]));
  }

  get leftToSee(): number {
    return this.unfired.size + this.unreached.size;
  }

  /** The graph does not follow a timer that only talks, so one that starts is taken to run out. */
  runIdleTimers(): void {
    const { wholeWorld, cells } = this.#survey;
    for (const { cell, rule } of wholeWorld.timers) {
      if (!cells.has(cell) && this.#leeway.of(cell).max > 0) this.#noteRule(rule);
    }
  }

  /** `false` if there were too many ways to suppose. */
  probe(cells: Int32Array): boolean {
    const survey = this.#survey;
    const { stepper, patterns } = this.#currentTools();
    const moment = { world: survey.world, cells };
    const { deeds, tell } = distinct();
    this.#before = cells;
    deedsWorthTrying(survey, moment, losing(survey, null).mayDrop).forEach(tell);
    stowings(survey, moment).forEach(tell);
    patterns.each(moment, [...new Set([...scopeOf(moment), ...this.#roaming])], tell);
    return [...deeds.values()].every((deed) =>
      stepper.play(
        cells,
        deed,
        () => {},
        () => this.#vary(stepper.cells, deed),
      ),
    );
  }

  /** A rule that has fired is dropped unless it can affect another, so that it forks no more. */
  #currentTools(): { readonly stepper: Stepper; readonly patterns: Patterns } {
    if (this.#tools?.pending === this.unfired.size) return this.#tools;
    const { wholeWorld, world: lean, rules, cells } = this.#survey;
    const insteads = new Set(wholeWorld.verbs.flatMap(({ instead }) => instead));
    const isKept = (rule: number): boolean =>
      rules.has(rule) || insteads.has(rule) || this.unfired.has(rule);
    const world = { ...withRules(wholeWorld, isKept), timers: lean.timers };
    const hooks = {
      suppose: (test: Test) => this.#suppose(test),
      onRule: (rule: number) => this.#noteRule(rule),
      onArrival: (room: number) => {
        if (this.unreached.delete(room)) this.#leeway.noteRoom(room);
      },
    };
    this.#tools = {
      pending: this.unfired.size,
      stepper: new Stepper(world, this.#luck, hooks, this.#forks),
      patterns: new Patterns(
        world,
        this.unfired,
        (cell) => cells.has(cell) && !this.#thingByCell.has(cell),
      ),
    };
    return this.#tools;
  }

  #isAnywhere(thing: number): boolean {
    const { world, roles } = this.#survey;
    const isCarried = this.#before[entry(world.things, thing).placeCell] === CARRIED;
    return roles[thing]?.kind === "loose" ? isCarried : this.#roaming.includes(thing);
  }

  #noteRule(rule: number): void {
    if (this.unfired.delete(rule)) this.#leeway.noteRule(rule);
  }

  #suppose(test: Test): boolean | undefined {
    const { world, cells } = this.#survey;
    if (test.kind === "score" && world.awards.some(({ cell }) => !cells.has(cell))) {
      return this.#isWithin(this.#leeway.ofScore(), test);
    }
    if (test.kind === "between" && !cells.has(test.cell)) {
      return this.#isWithin(this.#leeway.of(test.cell), test);
    }
    return this.#isOfUnknownPlace(test) ? this.#forks.ask() : undefined;
  }

  #isWithin(value: Bounds, wanted: Bounds): boolean {
    if (value.max < wanted.min || value.min > wanted.max) return false;
    return (value.min >= wanted.min && value.max <= wanted.max) || this.#forks.ask();
  }

  #isOfUnknownPlace(test: Test): boolean {
    const { world, roles } = this.#survey;
    if ("thing" in test) return this.#isAnywhere(test.thing);
    const thing = "cell" in test ? this.#thingByCell.get(test.cell) : undefined;
    if (thing === undefined || !("cell" in test)) return false;
    const { noticedPlaces, isWearingNoticed } = entry(roles, thing);
    const isWearingTest = test.max === WORN && entry(world.things, thing).isWearable;
    if (isWearingTest && !isWearingNoticed) return true;
    return !noticedPlaces.has(test.min) && this.#isAnywhere(thing);
  }

  /** Supposes what a verb's own action will look at: where its objects are, and their parts. */
  #vary(cells: Int32Array, deed: Deed): void {
    const { world, roles, cells: relevant } = this.#survey;
    const { ask } = this.#forks;
    const verb = entry(world.verbs, deed.verb);
    for (const slot of ["first", "second"] as const) {
      const thing = verb[slot] === "thing" ? world.things[deed[slot]] : undefined;
      if (!thing) continue;
      for (const cell of [thing.openCell, thing.switchCell]) {
        if (cell !== NONE && !relevant.has(cell)) cells[cell] = Number(ask());
      }
      if (this.#isAnywhere(deed[slot])) {
        const isInSecond =
          slot === "first" && verb.second === "thing" && world.things[deed.second]?.holds;
        const near = isInSecond && ask() ? inside(world, deed.second) : (cells[ROOM_CELL] ?? 0);
        cells[thing.placeCell] = ask() ? near : CARRIED;
      }
      const mayBeWorn = thing.isWearable && !entry(roles, deed[slot]).isWearingNoticed;
      if (mayBeWorn && isOnPlayer(cells[thing.placeCell] ?? NONE))
        cells[thing.placeCell] = ask() ? WORN : CARRIED;
    }
  }
}
