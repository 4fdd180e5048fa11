import type { Direction } from "@parlor/core/adventure/internal";

/** A square of the map's grid. `x` grows to the east, and `y` to the south. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

/** Which way each direction is drawn. Those off the compass lean between its points. */
export const STEP: Readonly<Record<Direction, Cell>> = {
  north: { x: 0, y: -1 },
  south: { x: 0, y: 1 },
  east: { x: 1, y: 0 },
  west: { x: -1, y: 0 },
  northeast: { x: 1, y: -1 },
  northwest: { x: -1, y: -1 },
  southeast: { x: 1, y: 1 },
  southwest: { x: -1, y: 1 },
  up: { x: 0.5, y: -1 },
  down: { x: -0.5, y: 1 },
  in: { x: 1, y: 0.5 },
  out: { x: -1, y: -0.5 },
};

export const OPPOSITE: Readonly<Record<Direction, Direction>> = {
  north: "south",
  south: "north",
  east: "west",
  west: "east",
  northeast: "southwest",
  northwest: "southeast",
  southeast: "northwest",
  southwest: "northeast",
  up: "down",
  down: "up",
  in: "out",
  out: "in",
};

const OFF_THE_COMPASS: ReadonlySet<Direction> = new Set(["up", "down", "in", "out"]);

export const isCompass = (direction: Direction): boolean => !OFF_THE_COMPASS.has(direction);

export const plus = (a: Cell, b: Cell): Cell => ({ x: a.x + b.x, y: a.y + b.y });

/** The offsets that are exactly `radius` king's moves away. */
export function ring(radius: number): Cell[] {
  const cells: Cell[] = [];
  for (let along = -radius; along < radius; along++) {
    cells.push(
      { x: radius, y: along + 1 },
      { x: along, y: radius },
      { x: -radius, y: along },
      { x: along + 1, y: -radius },
    );
  }
  return cells;
}
