// Finds out what a move needs by playing it. Wherever a rule hung on the place of a portable thing,
// or on chance, the move is played again as if that had been otherwise.

import { SCOTT_PLACE } from "@parlor/core/adventure/internal";
import { CERTAIN, roomOf } from "../actions.ts";
import type { Rule } from "./rule.ts";
import { passes, type Test } from "./rule.ts";
import { ANSWER, NO_FLUKE, type Simulator, type Step, stepOf } from "./simulator.ts";

/** That an item be carried, or in some room, or `ELSEWHERE`, when a step is taken. */
export interface Wish {
  readonly cell: number;
  readonly place: number;
  /** For a wish to carry it: whether lying in the room would do as well. */
  readonly mayLie: boolean;
}

/** Anywhere but with the player. */
export const ELSEWHERE = -2;

interface Attempt {
  readonly wishes: readonly Wish[];
  readonly fluke: number;
  /** The rules whose alternatives are tried by themselves, and need not be along with this. */
  readonly settled: readonly number[];
}

/** Told how an attempt began. The simulator's cells show how it ended. */
export type AttemptVisitor = (step: Step, wishes: readonly Wish[], before: Int32Array) => void;

const MOST_ATTEMPTS = 16;
const { carried, nowhere } = SCOTT_PLACE;

export class Attempts {
  readonly #simulator: Simulator;
  readonly #before: Int32Array;
  #queue: Attempt[] = [];
  #current: Attempt = { wishes: [], fluke: NO_FLUKE, settled: [] };
  /** The rules met in the current attempt, each as it fired or did not. */
  #met: number[] = [];
  #answers: readonly Rule[] = [];
  #isLastResort = false;
  #canFetch: (cell: number) => boolean = () => false;
  /** By occurrence, the room in which its alternatives were last tried by waiting. */
  readonly #triedIn: Int32Array;
  #visit = 0;
  #isWaiting = false;
  /** The room that the move has led to, once it has been made. */
  #arrival = -1;

  constructor(simulator: Simulator) {
    this.#simulator = simulator;
    this.#before = simulator.cells.slice();
    this.#triedIn = new Int32Array(2 * simulator.book.tables.actions.length);
  }

  /** Begins on a new position, where waiting must be the first move tried. */
  begin(canFetch: (cell: number) => boolean): void {
    this.#canFetch = canFetch;
    this.#visit += 1;
  }

  /** Tells of each way to make the move that does something and does not lose. */
  each(cells: Int32Array, move: number, wishes: readonly Wish[], visit: AttemptVisitor): void {
    const simulator = this.#simulator;
    const { book } = simulator;
    this.#isWaiting = move === book.wait;
    this.#answers = book.answers[move] ?? [];
    this.#isLastResort = book.moves[move]?.items.length === 0;
    this.#queue = [{ wishes, fluke: NO_FLUKE, settled: [] }];
    for (const attempt of this.#queue) {
      this.#current = attempt;
      this.#met = [...attempt.settled];
      this.#before.set(cells);
      for (const { cell, place } of attempt.wishes) this.#before[cell] = place;
      simulator.cells.set(this.#before);
      simulator.watcher = this.#watch;
      this.#arrival = -1;
      const isIdle = simulator.perform(move) === ANSWER.nothing && !this.#isWaiting;
      this.#arrival = roomOf(simulator.cells);
      if (!isIdle) simulator.passTime(attempt.fluke);
      simulator.watcher = null;
      // It may take several wishes together to escape a death.
      if (simulator.isLost) this.#met.length = 0;
      else if (!isIdle) visit(stepOf(move, attempt.fluke), attempt.wishes, this.#before);
    }
  }

  readonly #watch = (rule: Rule, isReady: boolean, isDue: boolean): void => {
    if (this.#queue.length >= MOST_ATTEMPTS) return;
    const { fluke } = this.#current;
    const fires = isReady && isDue;
    if (!this.#answers.includes(rule)) {
      // What an occurrence does on any turn here need not be tried again with every move.
      const slot = 2 * rule.ordinal + Number(fires);
      if (this.#current.settled.includes(slot)) return;
      this.#met.push(slot);
      if (this.#triedIn[slot] === this.#visit && !this.#isWaiting) return;
      if (this.#isWaiting) this.#triedIn[slot] = this.#visit;
    } else if (fires ? this.#isLastResort && rule === this.#answers.at(-1) : rule.isIdle) {
      return;
    }
    const mayFluke = fluke === NO_FLUKE && this.#simulator.odds.allowsFlukes;
    if (fires) {
      for (const test of rule.loose) this.#add([test], fluke);
      if (mayFluke && rule.chance < CERTAIN) this.#add([], rule.ordinal);
    } else if (isDue || mayFluke) {
      const failing = rule.loose.filter((test) => !passes(test, this.#simulator.cells));
      this.#add(failing, isDue ? fluke : rule.ordinal, rule.loose);
    }
  };

  /** Queues an attempt in which these tests go the other way, and the rest of `kept` still pass. */
  #add(turned: readonly Test[], fluke: number, kept: readonly Test[] = []): void {
    const wishes = [...this.#current.wishes];
    const { cells } = this.#simulator;
    for (const test of turned) {
      const more = this.#wishesToTurn(test);
      if (!more) return;
      for (const wish of more) {
        // An item that this very turn has moved, or that was wished elsewhere, cannot be arranged.
        if (cells[wish.cell] !== this.#before[wish.cell]) return;
        if (wishes.some(({ cell }) => cell === wish.cell)) return;
        wishes.push(wish);
      }
    }
    for (const { kind, cell, isSo } of kept) {
      if (!isSo || kind === "laden" || this.#before[cell] !== carried) continue;
      if (wishes.some((wish) => wish.cell === cell)) continue;
      wishes.push({ cell, place: carried, mayLie: kind === "present" });
    }
    const isSame = (other: Attempt): boolean =>
      other.fluke === fluke &&
      other.wishes.length === wishes.length &&
      other.wishes.every((a) => wishes.some((b) => a.cell === b.cell && a.place === b.place));
    if (!this.#queue.some(isSame)) this.#queue.push({ wishes, fluke, settled: this.#met });
  }

  #wishesToTurn(test: Test): Wish[] | null {
    const { kind, cell } = test;
    const { cells, book } = this.#simulator;
    const [start, room] = [roomOf(this.#before), roomOf(cells)];
    const isTrue = passes(test, cells) === test.isSo;
    const wish = (place: number, mayLie = false): Wish[] => [{ cell, place, mayLie }];
    if (kind === "laden") {
      const held = [...book.portables.keys()].filter((each) => cells[each] === carried);
      return isTrue ? held.map((each) => ({ cell: each, place: start, mayLie: false })) : null;
    }
    if (cells[cell] === nowhere || !(cells[cell] === carried || this.#canFetch(cell))) return null;
    if (isTrue && kind === "here") return wish(carried);
    if (isTrue) return wish(kind === "present" && room === start ? ELSEWHERE : start);
    if (kind !== "here") return wish(carried, kind === "present" && room === start);
    // To have it lying where a move leads is to drop it there and wait, which is tried from there.
    return room !== start && room === this.#arrival ? null : wish(room);
  }
}
