// Makes wishes come true in a history: by rewriting its past where that works, or else by a trip.

import { SCOTT_PLACE } from "@parlor/core/adventure/internal";
import { roomOf } from "../actions.ts";
import { type History, newTurn, type Turn } from "./history.ts";
import type { Portable, Rulebook } from "./rulebook.ts";
import { moveOf, type Step } from "./simulator.ts";
import { stepsTo, type Walks } from "./walks.ts";
import { ELSEWHERE, type Wish } from "./wishes.ts";

/** Something to do: walk to a room, and there take a step with things arranged as wished. */
export interface Deed {
  readonly walk: readonly Step[];
  readonly room: number;
  readonly wishes: readonly Wish[];
  readonly step: Step;
}

const { carried } = SCOTT_PLACE;

/** What is put down first leaves the hands free for the rest. */
const carriedLast = (wishes: readonly Wish[]): Wish[] =>
  wishes.toSorted((a, b) => Number(a.place === carried) - Number(b.place === carried));

export class Errands {
  readonly #history: History;
  readonly #walks: Walks;
  readonly #book: Rulebook;
  readonly #safeguards: ReadonlyMap<number, number>;
  /** The cells of the items that must not be put down to make room. */
  #kept: number[] = [];

  constructor(
    book: Rulebook,
    history: History,
    walks: Walks,
    safeguards: ReadonlyMap<number, number>,
  ) {
    this.#safeguards = safeguards;
    this.#book = book;
    this.#history = history;
    this.#walks = walks;
  }

  /** Leaves the history as these steps and then the deed, with all that it takes, if it can. */
  carryOut(steps: ArrayLike<Step>, deed: Deed): boolean {
    const ways = deed.wishes.length === 0 ? [this.#inOneGo] : [this.#inOneGo, this.#oneAtATime];
    return ways.some((way) => {
      this.#history.load(steps);
      this.#kept = deed.wishes.filter(({ place }) => place === carried).map(({ cell }) => cell);
      if (!way(deed)) return false;
      if (this.#hasWaitedAlready(deed, steps.length)) return true;
      if (this.#areGranted(deed)) return this.#append([deed.step]);
      // What was to be waited for may have happened as soon as the last thing was put down.
      return moveOf(deed.step) === this.#book.wait;
    });
  }

  /** Goes first to whatever has not been passed, and arrives with everything. */
  readonly #inOneGo = ({ walk, room, wishes }: Deed): boolean => {
    const history = this.#history;
    const start = history.turns.length;
    const before = history.turns.map(({ step }) => step);
    if (!this.#append(walk)) return false;
    const earliest = wishes.length === 0 ? 0 : history.roomToSpareSince();
    const unseen = wishes.filter(({ cell }) => {
      const portable = this.#book.portables.get(cell);
      return portable && history.lastChance(portable, history.turns.length, earliest) === -1;
    });
    if (unseen.length > 0) {
      history.load(before.slice(0, start));
      if (!unseen.every(({ cell }) => this.#walkTo(history.now[cell] ?? 0))) return false;
      if (!this.#walkTo(room)) return false;
    }
    return carriedLast(wishes).every((wish) => this.#grant(wish));
  };

  /** For more than can be carried at once: brings each thing by itself, and puts down what it can. */
  readonly #oneAtATime = ({ walk, room, wishes }: Deed): boolean => {
    const history = this.#history;
    this.#kept = [];
    if (!this.#append(walk)) return false;
    const placed = wishes.map((wish) => (wish.mayLie ? { ...wish, place: room } : wish));
    return carriedLast(placed).every((wish) => {
      const before = history.turns.map(({ step }) => step);
      if (wish.place === carried) this.#kept.push(wish.cell);
      if (this.#grant(wish)) return true;
      history.load(before);
      const lying = history.now[wish.cell] ?? 0;
      if (lying !== carried && !(this.#walkTo(lying) && this.#hold(wish.cell))) return false;
      const isRemote = wish.place > 0 && wish.place !== room;
      if (isRemote && !(this.#walkTo(wish.place) && this.#grant(wish))) return false;
      return this.#walkTo(room) && this.#grant(wish);
    });
  };

  /** Putting down the last thing lets a turn pass as well as waiting would. */
  #hasWaitedAlready({ step, wishes, room }: Deed, start: number): boolean {
    const { turns } = this.#history;
    const last = turns.length > start ? turns.at(-1)?.step : undefined;
    const isLastDropped = ({ cell, place }: Wish): boolean =>
      place === room && this.#book.portables.get(cell)?.drop === last;
    return step === this.#book.wait && wishes.some(isLastDropped);
  }

  #areGranted({ room, wishes }: Deed): boolean {
    const { now } = this.#history;
    return roomOf(now) === room && wishes.every((wish) => this.#isGranted(wish));
  }

  #isGranted({ cell, place, mayLie }: Wish): boolean {
    const { now } = this.#history;
    const isHere = now[cell] === roomOf(now);
    if (place === ELSEWHERE) return !isHere && now[cell] !== carried;
    return now[cell] === place || (mayLie && isHere);
  }

  #grant(wish: Wish): boolean {
    const history = this.#history;
    const { cell, place } = wish;
    if (this.#isGranted(wish)) return true;
    if (place === carried) return this.#hold(cell);
    const here = roomOf(history.now);
    const suits = (room: number): boolean => (place === ELSEWHERE ? room !== here : room === place);
    let time = history.turns.length;
    while (time >= 0 && !suits(roomOf(history.at(time)))) time--;
    const portable = this.#book.portables.get(cell);
    if (time < 0 || !portable || portable.drop === -1) return false;
    const later = history.turns.slice(time);
    history.turns.length = time;
    const kept = this.#kept;
    this.#kept = [...kept, ...later.flatMap(({ uses }) => uses)];
    const isDropped = this.#hold(cell) && this.#putDown(portable);
    this.#kept = kept;
    return isDropped && history.rewrite(history.turns.length, later, kept);
  }

  /** Has the item carried now, by getting it at the last chance, and its safeguard before it. */
  #hold(cell: number, safeguard: number | null = this.#safeguards.get(cell) ?? null): boolean {
    const history = this.#history;
    const portable = this.#book.portables.get(cell);
    if (!portable) return false;
    const kept = [...this.#kept, cell, ...(safeguard === null ? [] : [safeguard])];
    // Another item with the same word may be got first.
    for (
      let tries = this.#namesakes(portable);
      tries > 0 && history.now[cell] !== carried;
      tries--
    ) {
      const last = history.lastChance(portable, history.turns.length);
      if (last === -1) return false;
      const shed = this.#timeShed(cell, last);
      const time = history.firstChanceInStay(portable, last);
      const turns: Turn[] =
        shed === -1
          ? [newTurn(portable.get), ...history.turns.slice(time)]
          : history.turns.slice(shed + 1);
      history.turns.length = shed === -1 ? time : shed;
      if (safeguard !== null && !this.#hold(safeguard, null)) return false;
      if (!history.rewrite(history.turns.length, turns, kept)) return false;
    }
    return history.now[cell] === carried;
  }

  /** When the item was put down for nothing, in the same stay in a room as this time; or -1. */
  #timeShed(cell: number, time: number): number {
    const history = this.#history;
    const room = roomOf(history.at(time));
    for (let at = time - 1; at >= 0 && roomOf(history.at(at)) === room; at--) {
      const turn = history.turns[at];
      if (turn?.uses.includes(cell)) break;
      if (turn?.sheds === cell) return at;
    }
    return -1;
  }

  #putDown(portable: Portable): boolean {
    for (let tries = this.#namesakes(portable); tries > 0; tries--) {
      if (!this.#append([portable.drop])) return false;
      if (this.#history.now[portable.cell] !== carried) return true;
    }
    return false;
  }

  #namesakes({ get }: Portable): number {
    return this.#book.moves[get]?.items.length || 1;
  }

  #walkTo(room: number): boolean {
    const stop = this.#walks.from(this.#history.now, room).get(room);
    return stop !== undefined && this.#append(stepsTo(stop)) && roomOf(this.#history.now) === room;
  }

  #append(steps: readonly Step[]): boolean {
    const history = this.#history;
    return history.rewrite(
      history.turns.length,
      steps.map((step) => newTurn(step)),
      this.#kept,
    );
  }
}
