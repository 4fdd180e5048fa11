import {
  CARRIED,
  type Deed,
  entry,
  inside,
  isOnPlayer,
  NONE,
  ROOM_CELL,
  type Slot,
  type Test,
  WORN,
} from "@parlor/core/adventure/internal";
import { Forks } from "../search/forks.ts";
import type { Bounds, Leeway } from "./leeway.ts";
import type { Survey } from "./survey.ts";

/**
 * Fills in what a searched state leaves out. Each doubt is put to the forks as a question, so
 * that a deed is played once for every way in which things might really stand.
 */
export class Supposer {
  readonly forks: Forks = new Forks();
  /** Things that the search never touches, but a player might have taken anywhere. */
  readonly roaming: readonly number[];
  readonly #survey: Survey;
  readonly #leeway: Leeway;
  readonly #thingByPlaceCell: ReadonlyMap<number, number>;
  #state: Int32Array = new Int32Array();

  constructor(survey: Survey, leeway: Leeway, obtained: ReadonlySet<number>) {
    const { things } = survey.wholeWorld;
    const isIdle = (thing: number): boolean => survey.roles[thing]?.kind === "idle";
    const canBeMoved = (thing: number): boolean =>
      obtained.has(thing) || entry(things, thing).isEdible;
    this.roaming = [...things.keys()].filter((thing) => isIdle(thing) && canBeMoved(thing));
    this.#survey = survey;
    this.#leeway = leeway;
    this.#thingByPlaceCell = new Map(things.map(({ placeCell }, thing) => [placeCell, thing]));
  }

  /** Names the searched state that the next deeds start from. */
  standAt(state: Int32Array): void {
    this.#state = state;
  }

  /** Whether a searched state holds this cell's true value. A place may stand for many. */
  isCertain(cell: number): boolean {
    return this.#isSearched(cell) && !this.#thingByPlaceCell.has(cell);
  }

  /** Answers a test that the state cannot; `undefined` leaves it to the rules. */
  answer(test: Test): boolean | undefined {
    const { awards } = this.#survey.world;
    if (test.kind === "score" && awards.some(({ cell }) => !this.#isSearched(cell))) {
      return this.#isWithin(this.#leeway.ofScore(), test);
    }
    if (test.kind === "between" && !this.#isSearched(test.cell)) {
      return this.#isWithin(this.#leeway.of(test.cell), test);
    }
    return this.#asksOfDoubtfulPlace(test) ? this.forks.ask() : undefined;
  }

  /** Sets what a verb's own action will look at, since that goes through no test. */
  arrange(cells: Int32Array, deed: Deed): void {
    const { things, verbs } = this.#survey.world;
    for (const slot of ["first", "second"] as const) {
      const thing = deed[slot];
      if (entry(verbs, deed.verb)[slot] !== "thing" || !things[thing]) continue;
      this.#arrangeParts(cells, thing);
      if (this.#mayBeAnywhere(thing)) this.#arrangePlace(cells, deed, slot);
      this.#arrangeWearing(cells, thing);
    }
  }

  /** Open or shut, and on or off. */
  #arrangeParts(cells: Int32Array, thing: number): void {
    const { openCell, switchCell } = entry(this.#survey.world.things, thing);
    for (const cell of [openCell, switchCell]) {
      if (cell !== NONE && !this.#isSearched(cell)) cells[cell] = this.forks.ask() ? 1 : 0;
    }
  }

  /** In hand, in the room, or in the deed's other object. */
  #arrangePlace(cells: Int32Array, deed: Deed, slot: Slot): void {
    const { world } = this.#survey;
    const { ask } = this.forks;
    const hasSecondThing = entry(world.verbs, deed.verb).second === "thing";
    const mayBeInSecond = slot === "first" && hasSecondThing && world.things[deed.second]?.holds;
    const nearBy = mayBeInSecond && ask() ? inside(world, deed.second) : (cells[ROOM_CELL] ?? 0);
    cells[entry(world.things, deed[slot]).placeCell] = ask() ? nearBy : CARRIED;
  }

  /** Worn or only carried. */
  #arrangeWearing(cells: Int32Array, thing: number): void {
    const { placeCell } = entry(this.#survey.world.things, thing);
    if (this.#mayBeWornUnseen(thing) && isOnPlayer(cells[placeCell] ?? NONE)) {
      cells[placeCell] = this.forks.ask() ? WORN : CARRIED;
    }
  }

  /** Only a value that might fall on either side needs a fork. */
  #isWithin(value: Bounds, wanted: Bounds): boolean {
    const isNever = value.max < wanted.min || value.min > wanted.max;
    const isAlways = value.min >= wanted.min && value.max <= wanted.max;
    return !isNever && (isAlways || this.forks.ask());
  }

  #asksOfDoubtfulPlace(test: Test): boolean {
    if ("thing" in test) return this.#mayBeAnywhere(test.thing);
    if (!("cell" in test)) return false;
    const thing = this.#thingByPlaceCell.get(test.cell);
    if (thing === undefined) return false;
    if (test.max === WORN && this.#mayBeWornUnseen(thing)) return true;
    const isPlaceSearched = entry(this.#survey.roles, thing).noticedPlaces.has(test.min);
    return !isPlaceSearched && this.#mayBeAnywhere(thing);
  }

  /** A loose thing that is written as carried is adrift: see `adrift.ts`. */
  #mayBeAnywhere(thing: number): boolean {
    const { world, roles } = this.#survey;
    if (roles[thing]?.kind !== "loose") return this.roaming.includes(thing);
    return this.#state[entry(world.things, thing).placeCell] === CARRIED;
  }

  /** The search never puts on a thing whose being worn cannot bear on winning. */
  #mayBeWornUnseen(thing: number): boolean {
    const { world, roles } = this.#survey;
    return entry(world.things, thing).isWearable && !entry(roles, thing).isWearingNoticed;
  }

  #isSearched(cell: number): boolean {
    return this.#survey.cells.has(cell);
  }
}
