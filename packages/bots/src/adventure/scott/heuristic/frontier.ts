import { SCOTT_CELL, SCOTT_PLACE, scottStored } from "@parlor/core/adventure/internal";
import { Heap } from "../../search/heap.ts";
import { Novelty } from "../../search/novelty.ts";
import { itemCell } from "../actions.ts";
import type { ScottMachine } from "../machine.ts";
import { vehicleItems } from "./guesses.ts";

/**
 * `helpful`: what the heuristic asked for, nearest to a win first.
 * `near`: what is new at its distance from a win, nearest first.
 * `far`: what is new at its amount of change to the world, most changed first.
 * `frugal`: nearest first, but with each aimless move counted as several steps.
 * `rare`: whatever has been seen least, which gets a search out of a hopeless corner.
 */
export type Ordering = "helpful" | "near" | "far" | "rare" | "frugal";

/** What is known of a state before the heuristic has been asked about it. */
export interface Priority {
  /** Steps to a win from where its macro move started. */
  readonly distance: number;
  readonly isHelpful: boolean;
  /** How often, on the way to it, a thing was got or dropped with no end in view. */
  readonly aimlessMoves: number;
}

const RANKS = 1024;
const WORTH_OF_TREASURE = 4;
const COST_OF_AIMLESS_MOVE = 3;
const DROPPED = -2;

/** The states that wait to be explored, in several orders that take turns. */
export class Frontier {
  readonly #machine: ScottMachine;
  readonly #turns: readonly Ordering[];
  readonly #heaps = {
    helpful: new Heap(),
    near: new Heap(),
    far: new Heap(),
    rare: new Heap(),
    frugal: new Heap(),
  };
  readonly #byDistance = new Novelty();
  readonly #byProgress = new Novelty();
  readonly #watched: readonly number[];
  readonly #vehicleItems: ReadonlySet<number>;
  readonly #facts: Int32Array;
  readonly #start: Int32Array;
  #turn = 0;

  constructor(machine: ScottMachine, turns: readonly Ordering[]) {
    this.#machine = machine;
    this.#turns = turns;
    this.#watched = machine.ranges.map(({ cell }) => cell).filter((c) => c !== SCOTT_CELL.light);
    this.#facts = new Int32Array(this.#watched.length + 1);
    this.#vehicleItems = new Set([...vehicleItems(machine.tables)].map(itemCell));
    this.#start = machine.starts[0] ?? new Int32Array();
  }

  get bytes(): number {
    const { helpful, near, far, rare, frugal } = this.#heaps;
    return (
      helpful.bytes +
      near.bytes +
      far.bytes +
      rare.bytes +
      frugal.bytes +
      2 * this.#byDistance.bytes
    );
  }

  add(state: number, cells: Int32Array, { distance, isHelpful, aimlessMoves }: Priority): void {
    const { helpful, near, far, rare, frugal } = this.#heaps;
    const progress = this.#readFacts(cells);
    const seenAtDistance = this.#byDistance.see(distance, this.#facts);
    const seenAtProgress = this.#byProgress.see(progress, this.#facts);
    if (isHelpful) helpful.push(state, distance * RANKS + aimlessMoves);
    near.push(state, Math.min(seenAtDistance, 2) * RANKS + distance + aimlessMoves);
    far.push(state, Math.min(seenAtProgress, 2) * RANKS - progress + aimlessMoves);
    rare.push(state, seenAtDistance * RANKS + distance + aimlessMoves);
    frugal.push(state, (distance + COST_OF_AIMLESS_MOVE * aimlessMoves) * RANKS + seenAtDistance);
  }

  /** A state may come up once in each order. */
  take(isWaiting: (state: number) => boolean): number | undefined {
    for (const _ of this.#turns) {
      const heap = this.#heaps[this.#turns[this.#turn++ % this.#turns.length] ?? "near"];
      for (let state = heap.pop(); state !== undefined; state = heap.pop()) {
        if (isWaiting(state)) return state;
      }
    }
    return undefined;
  }

  /**
   * Gives how far the world has changed. Just where an item was dropped is no news. The room, the
   * counters and the vehicles also make one fact together, since a race against time turns on them
   * all.
   */
  #readFacts(cells: Int32Array): number {
    const { tables } = this.#machine;
    let progress = WORTH_OF_TREASURE * scottStored(tables, cells);
    let situation = 0;
    for (let at = 0; at < this.#watched.length; at++) {
      const cell = this.#watched[at] ?? 0;
      let value = cells[cell] ?? 0;
      if (cell < SCOTT_CELL.flags || this.#vehicleItems.has(cell)) {
        situation = Math.imul(situation ^ value, 0x01000193) + 1;
      }
      if (cell >= SCOTT_CELL.flags && value !== this.#start[cell]) {
        progress += 1;
        const item = cell < SCOTT_CELL.items ? undefined : tables.items[cell - SCOTT_CELL.items];
        const isStored = item?.isTreasure && value === tables.treasureRoom;
        if (item?.autoKey && value > SCOTT_PLACE.nowhere && !isStored) value = DROPPED;
      }
      this.#facts[at] = (cell << 16) ^ value;
    }
    this.#facts[this.#watched.length] = situation;
    return progress;
  }
}
