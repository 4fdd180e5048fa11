import type { Beat } from "@parlor/games";
import type { Adventure } from "@parlor/games/adventure";
import type { Direction } from "@parlor/games/adventure/frontend";
import {
  type Cell,
  type Journey,
  type Link,
  linksOf,
  OPPOSITE,
  Sheet,
  type Way,
  withoutAliases,
} from "@parlor/games/adventure/frontend";

export interface ChartedRoom {
  readonly id: number;
  readonly name: string;
  readonly cell: Cell;
  /** It has not been seen by any light. */
  readonly isDark: boolean;
  /** Exits that have been seen, but not taken. */
  readonly untried: readonly Direction[];
}

export interface ChartedLink extends Link {
  readonly isGuarded?: boolean;
  readonly isBackGuarded?: boolean;
}

/** All that a map shows. */
export interface Chart {
  readonly rooms: ReadonlyMap<number, ChartedRoom>;
  readonly links: readonly ChartedLink[];
  /** Where a rule carried the player to a new room, until a walked way joins the two. */
  readonly leaps: readonly Link[];
  /** Only an author's map knows what the rules can do. */
  readonly journeys?: readonly Journey[];
  isTaken(cell: Cell): boolean;
}

const keyOf = (room: number, direction: Direction): string => `${room} ${direction}`;

const pairOf = ({ from, to }: Way): string => `${Math.min(from, to)} ${Math.max(from, to)}`;

/** Guesses where a room lies that was not walked to, from the exit most likely to lead back. */
function bearingFrom(left: ChartedRoom, exits: readonly Direction[]): Direction {
  const back = exits.find((exit) => left.untried.includes(OPPOSITE[exit])) ?? exits[0];
  return back ? OPPOSITE[back] : "in";
}

/** Charts what the player has seen, beat by beat, and nothing more. */
export class Explorer {
  readonly #sheet = new Sheet();
  readonly #rooms = new Map<number, ChartedRoom>();
  readonly #ways = new Map<string, Way>();
  readonly #leaps = new Map<string, Link>();
  #links: readonly Link[] | null = null;
  #here: ChartedRoom | undefined;

  chart(): Chart {
    this.#links ??= withoutAliases(linksOf([...this.#ways.values()]));
    return {
      rooms: this.#rooms,
      links: this.#links,
      leaps: [...this.#leaps.values()],
      isTaken: (cell) => !this.#sheet.isFree(cell),
    };
  }

  follow({ events, view: { room, exits } }: Beat<Adventure>): void {
    // A room that a rule whisked the player straight out of was never seen.
    const walked = events.filter((event) => event.kind === "walked");
    const way = walked.find(({ from, to }) => to === room.id && this.#rooms.has(from));
    const cell = this.#sheet.place(room.id, exits, way ?? this.#leap(room.id, exits));
    if (!room.isDark || !this.#rooms.has(room.id)) {
      const untried = exits.filter((exit) => !this.#ways.has(keyOf(room.id, exit)));
      this.#rooms.set(room.id, { ...room, cell, untried });
    }
    if (way) this.#walk(way);
    this.#here = this.#rooms.get(room.id);
  }

  #leap(to: number, exits: readonly Direction[]): Link | null {
    if (!this.#here || this.#rooms.has(to)) return null;
    const leap = { from: this.#here.id, direction: bearingFrom(this.#here, exits), to, back: null };
    this.#leaps.set(pairOf(leap), leap);
    return leap;
  }

  #walk(way: Way): void {
    const { from, direction, to } = way;
    const left = this.#rooms.get(from);
    if (!left || this.#ways.get(keyOf(from, direction))?.to === to) return;
    this.#ways.set(keyOf(from, direction), way);
    this.#leaps.delete(pairOf(way));
    this.#rooms.set(from, { ...left, untried: left.untried.filter((exit) => exit !== direction) });
    this.#links = null;
  }
}
