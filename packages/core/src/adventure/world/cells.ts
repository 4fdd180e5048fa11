import {
  ENDING_CELL,
  NONE,
  ROOM_CELL,
  type Room,
  type Test,
  type Thing,
  type Verb,
  type World,
} from "./world.ts";

/** A world at one instant. A search keeps its cells in a typed array, and a game in a plain one. */
export interface Moment {
  readonly world: World;
  readonly cells: ArrayLike<number>;
  /** Lets a search answer a test about something that its cells leave out. */
  suppose?(test: Test): boolean | undefined;
}

/** The compiler makes every ordinal, so one that is out of range is our own bug. */
export function entry<Item>(table: ArrayLike<Item>, ordinal: number): Item {
  const item = table[ordinal];
  if (item === undefined) throw new Error(`No entry ${ordinal} in a table of ${table.length}`);
  return item;
}

export const cellAt = ({ cells }: Moment, cell: number): number => cells[cell] ?? NONE;

export const thingAt = ({ world }: Moment, thing: number): Thing => entry(world.things, thing);

export const verbAt = ({ world }: Moment, verb: number): Verb => entry(world.verbs, verb);

export const roomOf = (moment: Moment): Room =>
  entry(moment.world.rooms, cellAt(moment, ROOM_CELL));

export const hasEnded = (moment: Moment): boolean => cellAt(moment, ENDING_CELL) !== NONE;

export function scoreOf(moment: Moment): number {
  let score = 0;
  for (const { cell, points } of moment.world.awards) score += cellAt(moment, cell) * points;
  return score;
}

export const mostPoints = (world: World): number =>
  world.awards.reduce((sum, { points }) => sum + Math.max(0, points), 0);
