import { DIRECTIONS, type Direction } from "@parlor/core/adventure/internal";
import { type Cell, isCompass, OPPOSITE, plus, ring, STEP } from "./compass.ts";

/** How a new room is reached from one that is on the sheet already. */
export interface Approach {
  readonly from: number;
  readonly direction: Direction;
}

const NEARBY = [1, 2, 3].flatMap(ring);
const ELBOW_ROOM = [{ x: 0, y: 0 }, ...ring(1), ...ring(2)];
const ISLAND_SPACING = 3;

/** What spoils a cell, in squares of extra distance. */
const COST = { turn: 2, promised: 3, blockedExit: 1.5, hurdle: 2.5 } as const;

const keyOf = ({ x, y }: Cell): string => `${x},${y}`;

/** The offsets that lie in a direction, however roughly, with the cost of their straying. */
function offsetsTowards(direction: Direction): { offset: Cell; cost: number }[] {
  const step = STEP[direction];
  const offsets = NEARBY.map((offset) => {
    const length = Math.hypot(offset.x, offset.y);
    const cosine = (offset.x * step.x + offset.y * step.y) / length / Math.hypot(step.x, step.y);
    return { offset, cosine, cost: length + COST.turn * Math.acos(Math.min(1, cosine)) };
  });
  return offsets.filter(({ cosine }) => cosine > 0.3).sort((a, b) => a.cost - b.cost);
}

const TOWARDS = new Map(DIRECTIONS.map((direction) => [direction, offsetsTowards(direction)]));

/** Where parts that nothing joins may start: a spiral out from the middle. */
function* islandSites(): Generator<Cell, never> {
  yield { x: 0, y: 0 };
  for (let radius = 1; ; radius++) {
    for (const { x, y } of ring(radius)) yield { x: x * ISLAND_SPACING, y: y * ISLAND_SPACING };
  }
}

/**
 * A grid that rooms are put on one at a time, as if in ink: none ever moves. Each looks at a
 * bounded number of cells, so a whole map takes linear time.
 */
export class Sheet {
  readonly #cells = new Map<number, Cell>();
  readonly #exitsAt = new Map<string, readonly Direction[]>();
  /** Cells that a compass exit points at, best left for the room that it leads to. */
  readonly #promised = new Set<string>();
  readonly #islandSites = islandSites();

  get cells(): ReadonlyMap<number, Cell> {
    return this.#cells;
  }

  isFree(cell: Cell): boolean {
    return !this.#exitsAt.has(keyOf(cell));
  }

  /** Gives the room's cell, finding it one if it is new. Its `exits` are given space. */
  place(room: number, exits: readonly Direction[], approach: Approach | null): Cell {
    const known = this.#cells.get(room);
    if (known) return known;
    const compassExits = exits.filter(isCompass);
    const cell = (approach && this.#beside(approach, compassExits)) ?? this.#island();
    this.#cells.set(room, cell);
    this.#exitsAt.set(keyOf(cell), compassExits);
    for (const exit of compassExits) this.#promised.add(keyOf(plus(cell, STEP[exit])));
    return cell;
  }

  #beside({ from, direction }: Approach, exits: readonly Direction[]): Cell | null {
    const origin = this.#cells.get(from);
    if (!origin) return null;
    const ahead = plus(origin, STEP[direction]);
    if (isCompass(direction) && this.isFree(ahead)) return ahead;

    let best: Cell | null = null;
    let lowest = Number.POSITIVE_INFINITY;
    for (const { offset, cost } of TOWARDS.get(direction) ?? []) {
      if (cost >= lowest) break;
      const cell = plus(origin, offset);
      if (!this.isFree(cell)) continue;
      const total = cost + this.#crowding(cell, exits) + this.#hurdles(origin, offset);
      if (total >= lowest) continue;
      best = cell;
      lowest = total;
    }
    return best;
  }

  #crowding(cell: Cell, exits: readonly Direction[]): number {
    const blocked = exits.filter((exit) => {
      const facing = this.#exitsAt.get(keyOf(plus(cell, STEP[exit])));
      return facing && !facing.includes(OPPOSITE[exit]);
    });
    const isPromised = this.#promised.has(keyOf(cell));
    return blocked.length * COST.blockedExit + (isPromised ? COST.promised : 0);
  }

  /** The cost of the rooms that a straight passage would run under. */
  #hurdles(origin: Cell, { x, y }: Cell): number {
    const steps = Math.max(Math.abs(x), Math.abs(y));
    let cost = 0;
    for (let step = 1; step < steps; step++) {
      const offset = { x: Math.round((x * step) / steps), y: Math.round((y * step) / steps) };
      if (!this.isFree(plus(origin, offset))) cost += COST.hurdle;
    }
    return cost;
  }

  #island(): Cell {
    for (;;) {
      const site = this.#islandSites.next().value;
      if (ELBOW_ROOM.every((offset) => this.isFree(plus(site, offset)))) return site;
    }
  }
}
