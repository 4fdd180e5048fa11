// A summary is a position with the chores left out: whatever the player could have brought along
// counts as carried, and a clock shows only which of its thresholds it has passed. Positions with
// one summary are much the same to a planner.

import { SCOTT_CELL, SCOTT_PLACE } from "@parlor/core/adventure/internal";
import { roomOf } from "../actions.ts";
import { readingOf } from "./counters.ts";
import type { Portable, Rulebook } from "./rulebook.ts";
import { Simulator } from "./simulator.ts";

const { carried, nowhere } = SCOTT_PLACE;

export function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1);
  return (mixed ^ (mixed >>> 15)) >> 1;
}

export class Summaries {
  /** The cells that tell summaries apart, the room aside. */
  readonly watched: readonly number[];
  readonly portables: readonly Portable[];
  readonly #book: Rulebook;
  readonly #trial: Simulator;

  constructor(book: Rulebook) {
    this.#book = book;
    this.#trial = new Simulator(book, { likely: 100, allowsFlukes: false }, -1);
    this.portables = [...book.portables.values()];
    const returns = new Set(
      book.tables.actions
        .flatMap(({ effects }) => effects)
        .flatMap(({ deed, first }) => {
          if (deed === "swapRoomSlot") return SCOTT_CELL.roomSlots + (first & 15);
          return deed === "swapRoom" ? SCOTT_CELL.savedRoom : [];
        }),
    );
    const counters = book.counters.map(({ cell }) => cell);
    this.watched = [
      ...returns,
      ...counters,
      ...book.scenery,
      ...[...book.portables.keys()].filter((cell) => book.relevant.has(cell)),
    ];
  }

  /** Whether the item lies here for the taking. */
  isAtHand(portable: Portable, cells: Int32Array): boolean {
    if (cells[portable.cell] !== roomOf(cells)) return false;
    if (this.#book.answers[portable.get]?.length === 0) return true;
    this.#trial.cells.set(cells);
    return this.#trial.canGet(portable);
  }

  /** Whether the carried item can be put down here with no other consequence. */
  canShed({ cell, drop }: Portable, cells: Int32Array): boolean {
    if (drop === -1) return false;
    if (this.#book.answers[drop]?.length === 0) return true;
    const after = this.#trial.cells;
    after.set(cells);
    this.#trial.perform(drop);
    return after.every((value, at) => value === (at === cell ? roomOf(cells) : cells[at]));
  }

  isStored({ cell, isTreasure }: Portable, cells: Int32Array): boolean {
    return isTreasure && cells[cell] === this.#book.tables.treasureRoom;
  }

  /** Writes the summary of `cells`, a turn after `before`, whose own summary was `earlier`. */
  write(summary: Int32Array, cells: Int32Array, before: Int32Array, earlier: Int32Array): void {
    summary.set(cells);
    for (const counter of this.#book.counters) {
      summary[counter.cell] = readingOf(counter, cells[counter.cell] ?? 0);
    }
    for (const portable of this.portables) {
      const { cell } = portable;
      if (cells[cell] === nowhere || this.isStored(portable, cells)) continue;
      const isKept = earlier[cell] === carried && cells[cell] === before[cell];
      if (isKept || this.isAtHand(portable, cells)) summary[cell] = carried;
    }
  }

  hash(summary: Int32Array): number {
    let hash = 0;
    for (const cell of this.watched) hash = mix(hash + cell, summary[cell] ?? 0);
    return hash;
  }
}
