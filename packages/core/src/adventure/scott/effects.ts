import {
  areHandsFull,
  flagCell,
  LAMP,
  moveItem,
  placeOf,
  read,
  roomOf,
  SCOTT_CELL,
  type ScottCells,
  SLOT_COUNT,
  scottItemsAt,
  scottSight,
  scottStored,
} from "./cells.ts";
import { finish, markRedraw, notify, type ScottPlay } from "./play.ts";
import { SCOTT_FLAG, SCOTT_PLACE, type ScottEffect } from "./tables.ts";

const LOWEST_COUNT = -1;

const isSlot = (slot: number): boolean => slot >= 0 && slot < SLOT_COUNT;

function swapCells(cells: ScottCells, one: number, other: number): void {
  const held = read(cells, one);
  cells[one] = read(cells, other);
  cells[other] = held;
}

function swapItems(cells: ScottCells, one: number, other: number): void {
  const place = placeOf(cells, one);
  moveItem(cells, one, placeOf(cells, other));
  moveItem(cells, other, place);
}

/** Kept to 32 bits, so that both kinds of row hold the same number. */
function setCounter(cells: ScottCells, value: number): void {
  cells[SCOTT_CELL.counter] = value | 0;
}

function refillLamp({ tables, cells }: ScottPlay): void {
  cells[SCOTT_CELL.light] = tables.lightDuration;
  cells[flagCell(SCOTT_FLAG.lightOut)] = 0;
  moveItem(cells, LAMP, SCOTT_PLACE.carried);
}

/** Play goes on: the last room is a limbo, and some have a way out. */
function die(play: ScottPlay): void {
  const { tables, cells } = play;
  notify(play, "died");
  cells[SCOTT_CELL.dead] = 1;
  cells[flagCell(SCOTT_FLAG.night)] = 0;
  cells[SCOTT_CELL.room] = tables.rooms.length - 1;
  markRedraw(play);
}

function end(play: ScottPlay): void {
  markRedraw(play);
  finish(play, play.cells[SCOTT_CELL.dead] === 1 ? "lost" : "ended");
}

function score(play: ScottPlay): void {
  const stored = scottStored(play.tables, play.cells);
  play.events?.push({ kind: "score", stored });
  if (stored > 0 && stored === play.tables.treasuresNeeded) finish(play, "won");
}

export function applyEffect(play: ScottPlay, { deed, first, second }: ScottEffect): void {
  const { tables, cells, events } = play;
  switch (deed) {
    case "message":
      play.observer?.said(first);
      events?.push({ kind: "message", message: first });
      break;
    case "get":
      if (areHandsFull(tables, cells)) notify(play, "handsFull");
      else moveItem(cells, first, SCOTT_PLACE.carried);
      break;
    case "forceGet":
      moveItem(cells, first, SCOTT_PLACE.carried);
      break;
    case "drop":
      moveItem(cells, first, roomOf(cells));
      break;
    case "put":
      moveItem(cells, first, second);
      break;
    case "putWith":
      moveItem(cells, first, placeOf(cells, second));
      break;
    case "swapItems":
      swapItems(cells, first, second);
      break;
    case "goTo":
      if (first >= 0) cells[SCOTT_CELL.room] = first;
      break;
    case "swapRoom":
      swapCells(cells, SCOTT_CELL.room, SCOTT_CELL.savedRoom);
      break;
    case "swapRoomSlot":
      if (isSlot(first)) swapCells(cells, SCOTT_CELL.room, SCOTT_CELL.roomSlots + first);
      break;
    case "setFlag":
      cells[flagCell(first)] = 1;
      break;
    case "clearFlag":
      cells[flagCell(first)] = 0;
      break;
    case "setCounter":
      setCounter(cells, first);
      break;
    case "add":
      setCounter(cells, read(cells, SCOTT_CELL.counter) + first);
      break;
    case "subtract":
      setCounter(cells, Math.max(LOWEST_COUNT, read(cells, SCOTT_CELL.counter) - first));
      break;
    case "swapCounter":
      if (isSlot(first)) swapCells(cells, SCOTT_CELL.counter, SCOTT_CELL.spareCounters + first);
      break;
    case "printCounter":
      events?.push({ kind: "counter", value: read(cells, SCOTT_CELL.counter) });
      break;
    case "refillLamp":
      refillLamp(play);
      break;
    case "die":
      die(play);
      break;
    case "end":
      end(play);
      break;
    case "score":
      score(play);
      break;
    case "look":
      events?.push({ kind: "looked", sight: scottSight(cells) });
      break;
    case "inventory":
      events?.push({ kind: "inventory", items: scottItemsAt(cells, SCOTT_PLACE.carried) });
      break;
    default:
      events?.push({ kind: deed });
  }
}
