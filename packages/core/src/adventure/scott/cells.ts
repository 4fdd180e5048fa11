import { type AdventureResult, RESULTS } from "../result.ts";
import type { ScottSight } from "./event.ts";
import { SCOTT_FLAG, SCOTT_PLACE, type ScottTables } from "./tables.ts";

/** All that can change in a game, as one row of small whole numbers for the rules to write on. */
export type ScottCells = number[] | Int32Array;
type Row = ArrayLike<number>;

const FLAG_COUNT = 32;
/** Of spare counters, and of slots for rooms. */
export const SLOT_COUNT = 16;
/** The item that is the lit lamp in every game. */
export const LAMP = 9;

/** Where each thing is in the row. The last four begin runs, and `items` runs to the end. */
export const SCOTT_CELL = {
  room: 0,
  /** 0 while the game goes on; then one more than the result's ordinal in `RESULTS`. */
  result: 1,
  /** 1 from a death until the player is out of the last room again. */
  dead: 2,
  light: 3,
  counter: 4,
  savedRoom: 5,
  spareCounters: 6,
  roomSlots: 22,
  flags: 38,
  items: 70,
} as const;

export function startingScottCells(tables: ScottTables): number[] {
  const cells = new Array<number>(SCOTT_CELL.items).fill(0);
  cells[SCOTT_CELL.room] = tables.startRoom;
  cells[SCOTT_CELL.light] = tables.lightDuration;
  return cells.concat(tables.items.map((item) => item.start));
}

export const read = (cells: Row, cell: number): number => cells[cell] ?? 0;

export const roomOf = (cells: Row): number => read(cells, SCOTT_CELL.room);

export const isOver = (cells: Row): boolean => cells[SCOTT_CELL.result] !== 0;

export const scottResult = (cells: Row): AdventureResult | null =>
  RESULTS[read(cells, SCOTT_CELL.result) - 1] ?? null;

/** Flag numbers wrap around, as the shift that selects one does in ScottFree. */
export const flagCell = (flag: number): number => SCOTT_CELL.flags + (flag & (FLAG_COUNT - 1));

export const isSet = (cells: Row, flag: number): boolean => cells[flagCell(flag)] === 1;

const isItem = (cells: Row, item: number): boolean =>
  item >= 0 && SCOTT_CELL.items + item < cells.length;

/** An item that does not exist is out of play, and stays there. */
export const placeOf = (cells: Row, item: number): number =>
  isItem(cells, item) ? read(cells, SCOTT_CELL.items + item) : SCOTT_PLACE.nowhere;

export function moveItem(cells: ScottCells, item: number, place: number): void {
  if (isItem(cells, item)) cells[SCOTT_CELL.items + item] = place;
}

export function isPresent(cells: Row, item: number): boolean {
  const place = placeOf(cells, item);
  return place === SCOTT_PLACE.carried || place === roomOf(cells);
}

export const isDark = (cells: Row): boolean =>
  isSet(cells, SCOTT_FLAG.night) && !isPresent(cells, LAMP);

export function countCarried(cells: Row): number {
  let count = 0;
  for (let cell = SCOTT_CELL.items; cell < cells.length; cell++) {
    if (cells[cell] === SCOTT_PLACE.carried) count++;
  }
  return count;
}

/** Equality, as in ScottFree: a player who was pushed past the limit may go on taking things. */
export const areHandsFull = (tables: ScottTables, cells: Row): boolean =>
  countCarried(cells) === tables.carryLimit;

export function scottItemsAt(cells: Row, place: number): number[] {
  const items: number[] = [];
  for (let cell = SCOTT_CELL.items; cell < cells.length; cell++) {
    if (cells[cell] === place) items.push(cell - SCOTT_CELL.items);
  }
  return items;
}

/** How many treasures lie in the treasure room. */
export function scottStored(tables: ScottTables, cells: Row): number {
  let count = 0;
  for (let item = 0; item < tables.items.length; item++) {
    if (placeOf(cells, item) === tables.treasureRoom && tables.items[item]?.isTreasure) count++;
  }
  return count;
}

export function scottSight(cells: Row): ScottSight {
  const room = roomOf(cells);
  if (isDark(cells)) return { room, isDark: true, items: [] };
  return { room, isDark: false, items: scottItemsAt(cells, room) };
}
