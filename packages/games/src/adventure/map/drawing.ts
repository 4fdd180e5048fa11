import type { Direction } from "@parlor/core/adventure/internal";
import { type Cell, STEP } from "./compass.ts";

/** A place on the paper, in pixels at full size. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export const PITCH: Point = { x: 134, y: 92 };
export const HALF: Point = { x: 48, y: 24 };
export const AFAR = 26;
const STUB = 14;
const LETTERS_PER_LINE = 13;
const MOST_LINES = 3;
const LINE_HEIGHT = 14;
const GATE = { distance: 8, spread: 6 } as const;

export const centreOf = ({ x, y }: Cell): Point => ({ x: x * PITCH.x, y: y * PITCH.y });

export const write = (...points: Point[]): string =>
  points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join(" ");

/** The point so far out from where an exit leaves its room. */
export function outFrom(cell: Cell, direction: Direction, distance = 0): Point {
  const centre = centreOf(cell);
  const step = STEP[direction];
  const length = Math.hypot(step.x, step.y);
  return {
    x: centre.x + step.x * (HALF.x + distance / length),
    y: centre.y + step.y * (HALF.y + distance / length),
  };
}

/** Four strokes that bow a little and cross at the corners, the same each time for one room. */
export function outline(room: number): string {
  const waver = (stroke: number): number => Math.sin(room * 12.9 + stroke * 78.2) * 1.8;
  const { x, y } = HALF;
  return [
    `M${-x - 2} ${-y}Q0 ${-y + waver(1)} ${x + 3} ${-y + waver(2) / 2}`,
    `M${x} ${-y - 2}Q${x + waver(3)} 0 ${x + waver(4) / 2} ${y + 3}`,
    `M${x + 2} ${y}Q0 ${y + waver(5)} ${-x - 3} ${y + waver(6) / 2}`,
    `M${-x} ${y + 2}Q${-x + waver(7)} 0 ${-x + waver(8) / 2} ${-y - 3}`,
  ].join("");
}

export const FLOOR: string = `M${-HALF.x} ${-HALF.y}H${HALF.x}V${HALF.y}H${-HALF.x}z`;

export const stub = (cell: Cell, exit: Direction): string =>
  `M${write(outFrom(cell, exit), outFrom(cell, exit, STUB))}`;

/** The last stretch of a journey that could have begun anywhere. */
export const fromAfar = (cell: Cell, arriving: Direction): string =>
  `M${write(outFrom(cell, arriving, AFAR), outFrom(cell, arriving))}`;

/** The two points on either side of an exit, so far out from it. */
function flanks(cell: Cell, exit: Direction, distance: number, spread: number): [Point, Point] {
  const { x, y } = outFrom(cell, exit, distance);
  const step = STEP[exit];
  const scale = spread / Math.hypot(step.x, step.y);
  return [
    { x: x - step.y * scale, y: y + step.x * scale },
    { x: x + step.y * scale, y: y - step.x * scale },
  ];
}

/** An exit that comes back to the room it left. */
export function loop(cell: Cell, exit: Direction): string {
  const door = outFrom(cell, exit);
  return `M${write(door)}C${write(...flanks(cell, exit, 24, 18), door)}`;
}

export function arrowhead(cell: Cell, arriving: Direction): string {
  return `M${write(outFrom(cell, arriving, 1), ...flanks(cell, arriving, 10, 4))}z`;
}

/** A room's name, in as many short lines as its box holds. */
export function lettering(name: string): string[] {
  const lines: string[] = [];
  for (const word of name.split(/\s+/)) {
    const last = lines.at(-1);
    if (last && last.length + word.length < LETTERS_PER_LINE)
      lines.splice(-1, 1, `${last} ${word}`);
    else lines.push(word);
  }
  return lines.slice(0, MOST_LINES).map((line, index) => {
    const isCut = line.length > LETTERS_PER_LINE || (index === MOST_LINES - 1 && lines[MOST_LINES]);
    return isCut ? `${line.slice(0, LETTERS_PER_LINE - 1)}…` : line;
  });
}

/** A bar across a way out, for a door or a condition. */
export const gate = (cell: Cell, exit: Direction): string =>
  `M${write(...flanks(cell, exit, GATE.distance, GATE.spread))}`;

/** Where the word goes that names an exit off the compass. */
export const signpostAt = (cell: Cell, exit: Direction): Point => outFrom(cell, exit, 21);

/** How far below a room's centre a line of its name sits. */
export const dropOf = (line: number, lines: number): number =>
  (line - (lines - 1) / 2) * LINE_HEIGHT;
