// A line of play that can be rewritten. The planner never decides what to carry: when a step turns
// out to need a thing, the thing is picked up when it was last passed, and whatever is then in the
// way and not needed is put down.

import { SCOTT_CELL, SCOTT_PLACE, SCOTT_VERB } from "@parlor/core/adventure/internal";
import { roomOf } from "../actions.ts";
import type { Rule } from "./rule.ts";
import { passes } from "./rule.ts";
import type { Portable } from "./rulebook.ts";
import { ANSWER, moveOf, type Simulator, type Step } from "./simulator.ts";
import type { Summaries } from "./summary.ts";

export interface Turn {
  readonly step: Step;
  /** What answered the step, and the room that it ended in. A rewrite must keep both. */
  readonly answer: number | null;
  readonly room: number | null;
  /** The cells of the items whose places it depends on. */
  readonly uses: readonly number[];
  /** The cells of the items that must not be carried in it. */
  readonly bars: readonly number[];
  /** The cell of the item that it merely puts down, or -1. */
  readonly sheds: number;
}

/** A turn that has yet to be played, and so may go in any way that does not lose. */
export const newTurn = (step: Step): Turn => ({
  step,
  answer: null,
  room: null,
  uses: [],
  bars: [],
  sheds: -1,
});

const { carried } = SCOTT_PLACE;
const NONE: readonly number[] = [];
const MOST_TURNS = 3000;

export class History {
  readonly turns: Turn[] = [];
  readonly #simulator: Simulator;
  readonly #summaries: Summaries;
  /** The position before each turn, and after the last. */
  readonly #rows: Int32Array[];
  #uses: readonly number[] = NONE;
  #bars: readonly number[] = NONE;

  constructor(simulator: Simulator, summaries: Summaries, start: Int32Array) {
    this.#simulator = simulator;
    this.#summaries = summaries;
    this.#rows = [start.slice()];
  }

  get now(): Int32Array {
    return this.at(this.turns.length);
  }

  at(time: number): Int32Array {
    const row = this.#rows[time] ?? this.#simulator.cells.slice();
    this.#rows[time] = row;
    return row;
  }

  /** Becomes a line that has been played before. */
  load(steps: ArrayLike<Step>): void {
    let time = 0;
    while (time < steps.length && this.turns[time]?.step === steps[time]) time++;
    this.turns.length = time;
    for (; time < steps.length; time++) this.#record(this.#try(steps[time] ?? 0));
  }

  /** Plays these turns in place of all from `time` on. `false` leaves it in no useful state. */
  rewrite(time: number, turns: readonly Turn[], kept: readonly number[]): boolean {
    const simulator = this.#simulator;
    this.turns.length = time;
    const future = turns.toReversed();
    for (let next = future.at(-1); next; next = future.at(-1)) {
      if (this.now[SCOTT_CELL.result] !== 0) return true;
      if (this.turns.length > MOST_TURNS) return false;
      if (next.sheds !== -1 && this.now[next.sheds] !== carried) {
        future.pop();
        continue;
      }
      const turn = this.#try(next.step);
      if (simulator.wasRefused) {
        const spare = this.#spareItem(future, kept);
        if (!spare) return false;
        this.#record(this.#try(spare.drop));
      } else {
        const isAsBefore =
          next.room === null || (turn.room === next.room && turn.answer === next.answer);
        if (!isAsBefore) return false;
        this.#record(turn);
        future.pop();
      }
      if (simulator.isLost) return false;
    }
    return true;
  }

  /** The last time, up to `end`, when the item was carried or could be got from where it then is. */
  lastChance(portable: Portable, end: number, earliest: number = 0): number {
    const { cell } = portable;
    const place = this.at(end)[cell];
    for (let time = end; time >= earliest; time--) {
      const row = this.at(time);
      if (row[cell] !== place || (time < end && this.turns[time]?.bars.includes(cell))) break;
      if (place === carried || this.#summaries.isAtHand(portable, row)) return time;
    }
    return -1;
  }

  /** Getting it on arrival takes no turn from anything that was set going in the room. */
  firstChanceInStay(portable: Portable, last: number): number {
    const { cell } = portable;
    let time = last;
    for (; time > 0 && this.#summaries.isAtHand(portable, this.at(time - 1)); time--) {
      const { uses = NONE, bars = NONE } = this.turns[time - 1] ?? {};
      if (bars.includes(cell) || uses.includes(cell)) break;
    }
    return time;
  }

  /** The earliest time from which one more thing could have been carried until now. */
  roomToSpareSince(): number {
    const { tables, portables } = this.#simulator.book;
    const isNeeded = new Uint8Array(this.now.length).fill(1);
    for (const { cell, drop } of portables.values()) isNeeded[cell] = Number(drop === -1);
    for (let time = this.turns.length - 1; time >= 0 && tables.carryLimit >= 0; time--) {
      for (const cell of this.turns[time]?.uses ?? NONE) isNeeded[cell] = 1;
      const row = this.at(time);
      let load = 0;
      for (let cell = SCOTT_CELL.items; cell < row.length; cell++) {
        if (row[cell] === carried) load += isNeeded[cell] ?? 0;
      }
      if (load >= tables.carryLimit) return time + 1;
    }
    return 0;
  }

  /** Of what is carried and not needed again, that which has been idle longest. */
  #spareItem(future: readonly Turn[], kept: readonly number[]): Portable | null {
    let [best, oldest]: [Portable | null, number] = [null, Number.POSITIVE_INFINITY];
    const { now } = this;
    for (const portable of this.#summaries.portables) {
      const { cell, isTreasure } = portable;
      if (now[cell] !== carried || kept.includes(cell)) continue;
      const isUsed = ({ uses }: Turn): boolean => uses.includes(cell);
      if (future.some(isUsed) || !this.#summaries.canShed(portable, now)) continue;
      const age = this.turns.findLastIndex(isUsed) + (isTreasure ? MOST_TURNS : 0);
      if (age < oldest) [best, oldest] = [portable, age];
    }
    return best;
  }

  /** Plays a step on the simulator, from the present position. */
  #try(step: Step): Turn {
    const simulator = this.#simulator;
    const { cells, book } = simulator;
    const { now } = this;
    cells.set(now);
    [this.#uses, this.#bars] = [NONE, NONE];
    simulator.watcher = this.#watch;
    const answer = simulator.play(step);
    simulator.watcher = null;
    const { command, items = NONE } = book.moves[moveOf(step)] ?? {};
    let sheds = -1;
    for (const item of items) {
      const cell = SCOTT_CELL.items + item;
      if (cells[cell] === now[cell]) continue;
      const portable = book.portables.get(cell);
      const isStored = portable !== undefined && this.#summaries.isStored(portable, cells);
      const isPlain = answer === ANSWER.interpreter && command?.verb === SCOTT_VERB.drop;
      if (isPlain && !isStored) sheds = cell;
      else this.#uses = [...this.#uses, cell];
    }
    return { step, answer, room: roomOf(cells), uses: this.#uses, bars: this.#bars, sheds };
  }

  #record(turn: Turn): void {
    this.turns.push(turn);
    this.now.set(this.#simulator.cells);
  }

  /**
   * A thing is used by a rule that needs it, and by one that only its presence holds off. It is
   * barred where having it would change the answer to a command, or be fatal.
   */
  readonly #watch = (
    { loose, isAnswer, isFatal }: Rule,
    isReady: boolean,
    isDue: boolean,
  ): void => {
    if (!isDue) return;
    const { cells, book } = this.#simulator;
    const deciding = isReady ? loose : loose.filter((test) => !passes(test, cells));
    const isBarring = isReady ? isAnswer : (isAnswer || isFatal) && deciding.length === 1;
    const isUsing = isReady || deciding.every(({ isSo }) => !isSo);
    for (const { kind, cell, isSo } of deciding) {
      if (isSo === isReady) {
        if (isUsing && kind !== "laden") this.#uses = [...this.#uses, cell];
      } else if (isBarring && kind !== "here") {
        this.#bars = [...this.#bars, ...(kind === "laden" ? book.portables.keys() : [cell])];
      }
    }
  };
}
