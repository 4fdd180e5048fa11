import type { Direction } from "@parlor/core/adventure/internal";
import { type Cell, STEP } from "./compass.ts";
import { centreOf, HALF, outFrom, PITCH, type Point, write } from "./drawing.ts";

/** One end of a passage. */
export interface Doorway {
  readonly cell: Cell;
  readonly exit: Direction;
}

const LONGEST_CURVE = 6 * PITCH.x;
const SAMPLES = 24;
const CORNER = 16;

const distance = (a: Point, b: Point): number => Math.hypot(b.x - a.x, b.y - a.y);

const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

/**
 * Leaves and arrives by the true directions. A line that ran under a room would seem to lead
 * there, so a passage with no clear curve goes round by the lanes between the cells.
 */
export function route(from: Doorway, to: Doorway, isTaken: (cell: Cell) => boolean): string {
  const start = outFrom(from.cell, from.exit);
  const end = outFrom(to.cell, to.exit);
  const reach = Math.min(70, distance(start, end) / 2.5);
  const leaving = outFrom(from.cell, from.exit, reach);
  const arriving = outFrom(to.cell, to.exit, reach);

  function isUnderRoom(share: number): boolean {
    const middle = between(leaving, arriving, share);
    const early = between(between(start, leaving, share), middle, share);
    const late = between(middle, between(arriving, end, share), share);
    const { x, y } = between(early, late, share);
    const cell = { x: Math.round(x / PITCH.x), y: Math.round(y / PITCH.y) };
    const centre = centreOf(cell);
    return Math.abs(x - centre.x) < HALF.x && Math.abs(y - centre.y) < HALF.y && isTaken(cell);
  }

  const shares = Array.from({ length: SAMPLES }, (_, index) => (index + 0.5) / SAMPLES);
  if (distance(start, end) < LONGEST_CURVE && !shares.some(isUnderRoom)) {
    return `M${write(start)}C${write(leaving, arriving, end)}`;
  }
  return rounded(start, [...byTheLanes(from, to), end]);
}

const kerbOf = ({ cell, exit }: Doorway): Cell => ({
  x: cell.x + STEP[exit].x / 2,
  y: cell.y + STEP[exit].y / 2,
});

/** The crossing of lanes just outside a doorway, on the side nearer to `goal`. */
function crossingBy({ cell, exit }: Doorway, goal: Cell): Cell {
  const side = (axis: "x" | "y"): number => {
    const step = STEP[exit][axis];
    return Math.abs(step) === 1 ? step : Math.sign(goal[axis] - cell[axis]) || 1;
  };
  return { x: cell.x + side("x") / 2, y: cell.y + side("y") / 2 };
}

function byTheLanes(from: Doorway, to: Doorway): Point[] {
  const first = crossingBy(from, kerbOf(to));
  const last = crossingBy(to, first);
  return [kerbOf(from), first, { x: first.x, y: last.y }, last, kerbOf(to)].map(centreOf);
}

function rounded(start: Point, onward: readonly Point[]): string {
  const points = onward.filter((point, index) => distance(point, onward[index - 1] ?? start) > 0);
  const near = (corner: Point, other: Point): Point =>
    between(corner, other, Math.min(0.5, CORNER / distance(corner, other)));
  const strokes = points.map((point, index) => {
    const next = points[index + 1];
    if (!next) return `L${write(point)}`;
    return `L${write(near(point, points[index - 1] ?? start))}Q${write(point, near(point, next))}`;
  });
  return `M${write(start)}${strokes.join("")}`;
}
