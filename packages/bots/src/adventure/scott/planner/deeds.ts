// All that can be done next from a position: in any room within a walk, with anything within reach.

import { SCOTT_PLACE } from "@parlor/core/adventure/internal";
import { roomOf } from "../actions.ts";
import type { Deed } from "./errands.ts";
import { type MoveKinds, moveKindsOf } from "./move-kinds.ts";
import type { Rulebook } from "./rulebook.ts";
import { isWon, NO_FLUKE, type Simulator, type Step } from "./simulator.ts";
import { mix, type Summaries } from "./summary.ts";
import { roundTrips, type Stop, stepsTo, type Walks } from "./walks.ts";
import { Attempts, type AttemptVisitor, type Wish } from "./wishes.ts";

/** What a deed is expected to come to. The summary is only lent. */
export interface Outcome {
  readonly summary: Int32Array;
  /** Of the summary, and of any clock that the deed has just wound. */
  readonly hash: number;
  /** About how many turns it takes. */
  readonly turns: number;
  /** Whether it ends in a room that no plain walk leads to. */
  readonly isInNewRoom: boolean;
  /** Whether it sets something going, so that where it is done can matter. */
  readonly isTimely: boolean;
  /** The rooms that it brings within a walk. Ask at once, if at all. */
  opens(): number[];
  /** Ways to bring it about. More are added until all the outcomes have been told. */
  readonly ways: readonly Deed[];
}

const { carried } = SCOTT_PLACE;
const NO_WISHES: readonly Wish[] = [];
const MOST_WAYS = 3;
const LONGEST_WAIT = 150;
/** A clock that is wound counts as changed if it reads differently in units of this many turns. */
const CLOCK_GRAIN = 8;

export class Deeds {
  readonly #simulator: Simulator;
  readonly #book: Rulebook;
  readonly #summaries: Summaries;
  readonly #walks: Walks;
  readonly #attempts: Attempts;
  readonly #summary: Int32Array;
  readonly #kinds: MoveKinds;

  constructor(simulator: Simulator, summaries: Summaries, walks: Walks) {
    const { book } = simulator;
    this.#simulator = simulator;
    this.#book = book;
    this.#summaries = summaries;
    this.#walks = walks;
    this.#attempts = new Attempts(simulator);
    this.#summary = simulator.cells.slice();
    this.#kinds = moveKindsOf(book);
  }

  /** Tells of each deed that changes the summary or leads to a new room, the nearest first. */
  each(
    stops: ReadonlyMap<number, Stop>,
    summary: Int32Array,
    tell: (outcome: Outcome) => void,
  ): void {
    const summaries = this.#summaries;
    const { wait, tables } = this.#book;
    const cells = stops.get(roomOf(summary))?.cells ?? summary;
    const atStops = this.#summariesAt(stops, summary);
    const fetchable = new Uint8Array(cells.length);
    for (const stop of roundTrips(stops)) {
      for (const portable of summaries.portables) {
        if (summaries.isAtHand(portable, stop.cells)) fetchable[portable.cell] = 1;
      }
    }
    const isHemmedIn = [...stops.values()].some(({ perils }) =>
      perils.some((to) => !stops.has(to)),
    );
    const told = new Map<number, Deed[]>([[summaries.hash(summary), []]]);
    for (const [stop, there] of atStops) {
      const room = roomOf(stop.cells);
      const unchanged = summaries.hash(there);
      let isTimely = false;
      const visit: AttemptVisitor = (step, wishes, before) => {
        const after = this.#simulator.cells;
        summaries.write(this.#summary, after, before, this.#withWishes(there, wishes));
        const plain = isWon(after) ? 0 : summaries.hash(this.#summary);
        const hash = this.#withClocks(plain, before, after);
        const isInNewRoom = !stops.has(roomOf(after));
        const key =
          isInNewRoom || (isTimely && hash !== unchanged) ? mix(hash, roomOf(after)) : hash;
        const known = told.get(key);
        // A way that needs things brought may fail, so a few others are kept in reserve.
        if (known && (known.length >= MOST_WAYS || !known.at(-1)?.wishes.length)) return;
        const ways = known ?? [];
        ways.push({ walk: stepsTo(stop), room, wishes, step });
        if (known) return;
        told.set(key, ways);
        const mayOpen = isInNewRoom || (isHemmedIn && this.#changesHeeded(before, after));
        const opens = (): number[] =>
          mayOpen ? [...this.#walks.from(after).keys()].filter((each) => !stops.has(each)) : [];
        const turns = stop.distance + 1 + this.#turnsFor(wishes, stops, stop, there);
        tell({ summary: this.#summary, hash, turns, isInNewRoom, isTimely, opens, ways });
      };
      const canFetch = (cell: number): boolean => there[cell] === carried || fetchable[cell] === 1;
      this.#attempts.begin(canFetch);
      this.#attempts.each(stop.cells, wait, NO_WISHES, visit);
      for (const move of this.#walks.movesIn(room)) {
        isTimely = this.#kinds.isTimely[move] === true;
        if (
          stop.from === null ||
          this.#kinds.isLocal[move] ||
          this.#concernsThingHere(move, stop.cells)
        ) {
          this.#attempts.each(stop.cells, move, NO_WISHES, visit);
        }
      }
      isTimely = false;
      for (const { cell, drop, isTreasure } of room === tables.treasureRoom
        ? summaries.portables
        : []) {
        if (!isTreasure || drop === -1 || !canFetch(cell) || stop.cells[cell] === room) continue;
        this.#attempts.each(stop.cells, drop, [{ cell, place: carried, mayLie: false }], visit);
      }
    }
    this.#waitForChange(cells, summary, tell);
  }

  #summariesAt(stops: ReadonlyMap<number, Stop>, first: Int32Array): Map<Stop, Int32Array> {
    const atStops = new Map<Stop, Int32Array>();
    for (const stop of stops.values()) {
      const summary = first.slice();
      const earlier = stop.from && atStops.get(stop.from);
      if (stop.from && earlier)
        this.#summaries.write(summary, stop.cells, stop.from.cells, earlier);
      atStops.set(stop, summary);
    }
    return atStops;
  }

  #changesHeeded(before: Int32Array, after: Int32Array): boolean {
    const isWound = this.#withClocks(0, before, after) !== 0;
    return isWound || this.#kinds.heeded.some((cell) => before[cell] !== after[cell]);
  }

  #concernsThingHere(move: number, cells: Int32Array): boolean {
    for (const { loose } of this.#book.answers[move] ?? []) {
      for (const { cell, kind } of loose) {
        if (kind !== "laden" && cells[cell] === roomOf(cells)) return true;
      }
    }
    return false;
  }

  /** Whatever was wished somewhere has been within reach. */
  #withWishes(summary: Int32Array, wishes: readonly Wish[]): Int32Array {
    if (wishes.every(({ cell }) => summary[cell] === carried)) return summary;
    const fuller = summary.slice();
    for (const { cell } of wishes) fuller[cell] = carried;
    return fuller;
  }

  #withClocks(hash: number, before: Int32Array, after: Int32Array): number {
    let mixed = hash;
    for (const { cell, isClock } of this.#book.counters) {
      const value = after[cell] ?? 0;
      if (!isClock || Math.abs(value - (before[cell] ?? 0)) <= 1) continue;
      mixed = mix(mixed + cell, Math.floor(value / CLOCK_GRAIN));
    }
    return mixed;
  }

  #turnsFor(
    wishes: readonly Wish[],
    stops: ReadonlyMap<number, Stop>,
    stop: Stop,
    summary: Int32Array,
  ): number {
    let turns = 0;
    for (const { cell, place } of wishes) {
      const lying = stop.cells[cell] ?? 0;
      if (lying !== place) turns += 1;
      if (summary[cell] !== carried) turns += 2 * (stops.get(lying)?.distance ?? 0);
    }
    return turns;
  }

  /** Lets time pass until a clock does something. */
  #waitForChange(cells: Int32Array, summary: Int32Array, tell: (outcome: Outcome) => void): void {
    const simulator = this.#simulator;
    const { wait, counters } = this.#book;
    const unchanged = this.#summaries.hash(summary);
    const after = simulator.cells;
    after.set(cells);
    for (let turns = 1; turns <= LONGEST_WAIT; turns++) {
      simulator.passTime(NO_FLUKE);
      if (simulator.isLost || counters.every(({ cell }) => after[cell] === cells[cell])) return;
      this.#summaries.write(this.#summary, after, cells, summary);
      const hash = this.#summaries.hash(this.#summary);
      if (hash === unchanged) continue;
      const walk = new Array<Step>(turns - 1).fill(wait);
      const ways = [{ walk, room: roomOf(cells), wishes: NO_WISHES, step: wait }];
      tell({
        summary: this.#summary,
        hash,
        turns,
        isInNewRoom: false,
        isTimely: false,
        opens: () => [],
        ways,
      });
      return;
    }
  }
}
