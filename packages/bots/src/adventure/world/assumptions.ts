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
import { Branches } from "../search/branches.ts";
import type { WorldAnalysis } from "./analysis.ts";
import type { ReachableValues, ValueBounds } from "./reachable-values.ts";

/**
 * Fills in what a searched state leaves out. Each doubt is put to `Branches` as a question, so
 * that a deed is played once for every way in which things might really stand.
 */
export class Assumptions {
  readonly branches: Branches = new Branches();
  /** Things that the search never touches, but a player might have taken anywhere. */
  readonly roaming: readonly number[];
  readonly #analysis: WorldAnalysis;
  readonly #reachable: ReachableValues;
  readonly #thingByPlaceCell: ReadonlyMap<number, number>;
  #state: Int32Array = new Int32Array();

  constructor(analysis: WorldAnalysis, reachable: ReachableValues, obtained: ReadonlySet<number>) {
    const { things } = analysis.wholeWorld;
    const isIdle = (thing: number): boolean => analysis.roles[thing]?.kind === "idle";
    const canBeMoved = (thing: number): boolean =>
      obtained.has(thing) || entry(things, thing).isEdible;
    this.roaming = [...things.keys()].filter((thing) => isIdle(thing) && canBeMoved(thing));
    this.#analysis = analysis;
    this.#reachable = reachable;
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
    const { awards } = this.#analysis.world;
    if (test.kind === "score" && awards.some(({ cell }) => !this.#isSearched(cell))) {
      return this.#isWithin(this.#reachable.ofScore(), test);
    }
    if (test.kind === "between" && !this.#isSearched(test.cell)) {
      return this.#isWithin(this.#reachable.of(test.cell), test);
    }
    return this.#asksOfDoubtfulPlace(test) ? this.branches.ask() : undefined;
  }

  /** Sets what a verb's own action will look at, since that goes through no test. */
  arrange(cells: Int32Array, deed: Deed): void {
    const { things, verbs } = this.#analysis.world;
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
    const { openCell, switchCell } = entry(this.#analysis.world.things, thing);
    for (const cell of [openCell, switchCell]) {
      if (cell !== NONE && !this.#isSearched(cell)) cells[cell] = this.branches.ask() ? 1 : 0;
    }
  }

  /** In hand, in the room, or in the deed's other object. */
  #arrangePlace(cells: Int32Array, deed: Deed, slot: Slot): void {
    const { world } = this.#analysis;
    const { ask } = this.branches;
    const hasSecondThing = entry(world.verbs, deed.verb).second === "thing";
    const mayBeInSecond = slot === "first" && hasSecondThing && world.things[deed.second]?.holds;
    const nearBy = mayBeInSecond && ask() ? inside(world, deed.second) : (cells[ROOM_CELL] ?? 0);
    cells[entry(world.things, deed[slot]).placeCell] = ask() ? nearBy : CARRIED;
  }

  /** Worn or only carried. */
  #arrangeWearing(cells: Int32Array, thing: number): void {
    const { placeCell } = entry(this.#analysis.world.things, thing);
    if (this.#mayBeWornUnseen(thing) && isOnPlayer(cells[placeCell] ?? NONE)) {
      cells[placeCell] = this.branches.ask() ? WORN : CARRIED;
    }
  }

  /** Only a value that might fall on either side needs a fork. */
  #isWithin(value: ValueBounds, wanted: ValueBounds): boolean {
    const isNever = value.max < wanted.min || value.min > wanted.max;
    const isAlways = value.min >= wanted.min && value.max <= wanted.max;
    return !isNever && (isAlways || this.branches.ask());
  }

  #asksOfDoubtfulPlace(test: Test): boolean {
    if ("thing" in test) return this.#mayBeAnywhere(test.thing);
    if (!("cell" in test)) return false;
    const thing = this.#thingByPlaceCell.get(test.cell);
    if (thing === undefined) return false;
    if (test.max === WORN && this.#mayBeWornUnseen(thing)) return true;
    const isPlaceSearched = entry(this.#analysis.roles, thing).noticedPlaces.has(test.min);
    return !isPlaceSearched && this.#mayBeAnywhere(thing);
  }

  /** A loose thing that is written as carried is unplaced: see `abstract-machine.ts`. */
  #mayBeAnywhere(thing: number): boolean {
    const { world, roles } = this.#analysis;
    if (roles[thing]?.kind !== "loose") return this.roaming.includes(thing);
    return this.#state[entry(world.things, thing).placeCell] === CARRIED;
  }

  /** The search never puts on a thing whose being worn cannot bear on winning. */
  #mayBeWornUnseen(thing: number): boolean {
    const { world, roles } = this.#analysis;
    return entry(world.things, thing).isWearable && !entry(roles, thing).isWearingNoticed;
  }

  #isSearched(cell: number): boolean {
    return this.#analysis.cells.has(cell);
  }
}
