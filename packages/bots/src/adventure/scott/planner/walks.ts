import { SCOTT_CELL, SCOTT_PLACE } from "@parlor/core/adventure/internal";
import { movableItems, movesPlayer, roomOf } from "../actions.ts";
import type { Rule, Test } from "./rule.ts";
import type { Rulebook } from "./rulebook.ts";
import { ANSWER, NO_FLUKE, type Simulator, type Step } from "./simulator.ts";

/** A room that can be walked to, and the position on arriving. */
export interface Stop {
  readonly cells: Int32Array;
  readonly from: Stop | null;
  readonly step: Step;
  readonly distance: number;
  /** The rooms one step on. */
  readonly exits: number[];
  /** Those of them that it would be fatal to enter. */
  readonly perils: number[];
}

export function stepsTo(stop: Stop): Step[] {
  const steps: Step[] = [];
  for (let at = stop; at.from; at = at.from) steps.push(at.step);
  return steps.reverse();
}

/** The stops from which there is a way back to the first. */
export function roundTrips(stops: ReadonlyMap<number, Stop>): Stop[] {
  const back = new Set([...stops.keys()].slice(0, 1));
  for (let size = 0; size < back.size; ) {
    size = back.size;
    for (const [room, { exits }] of stops) if (exits.some((to) => back.has(to))) back.add(room);
  }
  return [...back].flatMap((room) => stops.get(room) ?? []);
}

const chainOf = (rule: Rule): Rule[] => [rule, ...rule.sequels];

/** Finds the ways to other rooms, by exits and by actions, with what is carried now. */
export class Walks {
  readonly #simulator: Simulator;
  readonly #book: Rulebook;
  readonly #movable: ReadonlySet<number>;
  readonly #byRoom = new Map<number, { all: number[]; walks: number[] }>();

  constructor(simulator: Simulator) {
    this.#simulator = simulator;
    this.#book = simulator.book;
    this.#movable = movableItems(this.#book.tables);
  }

  /** The moves that might do something in a room. */
  movesIn(room: number): readonly number[] {
    return this.#listsFor(room).all;
  }

  /** Each room's stop, after the stop that leads to it. A way that changes nothing is preferred. */
  from(start: Int32Array, goal?: number): Map<number, Stop> {
    const simulator = this.#simulator;
    const { cells } = simulator;
    const stops = new Map<number, Stop>();
    const eventful: Stop[] = [
      { cells: start.slice(), from: null, step: 0, distance: 0, exits: [], perils: [] },
    ];
    for (const first of eventful) {
      if (stops.has(roomOf(first.cells))) continue;
      stops.set(roomOf(first.cells), first);
      const queue = [first];
      for (const stop of queue) {
        if (roomOf(stop.cells) === goal) return stops;
        for (const step of this.#listsFor(roomOf(stop.cells)).walks) {
          cells.set(stop.cells);
          if (simulator.perform(step) === ANSWER.nothing || simulator.isLost) continue;
          if (this.#usesUp(stop.cells, cells)) continue;
          stop.exits.push(roomOf(cells));
          if (stops.has(roomOf(cells))) continue;
          const to = roomOf(cells);
          simulator.passTime(NO_FLUKE);
          if (simulator.isLost) stop.perils.push(to);
          if (simulator.isLost || cells[SCOTT_CELL.result] || stops.has(roomOf(cells))) continue;
          const next = {
            cells: cells.slice(),
            from: stop,
            step,
            distance: stop.distance + 1,
            exits: [],
            perils: [],
          };
          if (this.#isEventful(stop.cells, cells)) {
            eventful.push(next);
          } else {
            stops.set(roomOf(cells), next);
            queue.push(next);
          }
        }
      }
    }
    return stops;
  }

  #usesUp(before: Int32Array, after: Int32Array): boolean {
    for (let cell = SCOTT_CELL.items; cell < after.length; cell++) {
      if (after[cell] !== SCOTT_PLACE.nowhere || before[cell] === after[cell]) continue;
      if (this.#book.portables.has(cell)) return true;
    }
    return false;
  }

  #isEventful(before: Int32Array, after: Int32Array): boolean {
    for (let cell = SCOTT_CELL.items; cell < after.length; cell++) {
      if (before[cell] !== after[cell]) return true;
    }
    return false;
  }

  #listsFor(room: number): { all: number[]; walks: number[] } {
    const known = this.#byRoom.get(room);
    if (known) return known;
    const { moves, answers, tables } = this.#book;
    const canPass = ({ kind, cell, min, isSo }: Test): boolean => {
      if (kind === "range") return cell !== SCOTT_CELL.room || (min === room) === isSo;
      if (kind === "carried" || !isSo || this.#movable.has(cell - SCOTT_CELL.items)) return true;
      const start = tables.items[cell - SCOTT_CELL.items]?.start;
      return start === room || start === SCOTT_PLACE.carried;
    };
    const lists: { all: number[]; walks: number[] } = { all: [], walks: [] };
    for (const [move, { exit, items }] of moves.entries()) {
      const rules = (answers[move] ?? []).filter((rule) => rule.fixed.every(canPass));
      const isExit = exit !== null && (tables.rooms[room]?.exits[exit] ?? 0) !== 0;
      const leaves = rules.flatMap(chainOf).some((rule) => rule.effects.some(movesPlayer));
      if (isExit || leaves) lists.walks.push(move);
      if (isExit || rules.some((rule) => !rule.isIdle || items.length > 0)) lists.all.push(move);
    }
    this.#byRoom.set(room, lists);
    return lists;
  }
}
