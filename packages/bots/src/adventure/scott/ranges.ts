// Which cells make a state. One that nothing can notice is left out, which loses nothing.

import type { ScottTables } from "@parlor/core/adventure";
import {
  RESULTS,
  SCOTT_CELL,
  SCOTT_FLAG,
  SCOTT_LAMP,
  SCOTT_SLOT_COUNT,
  type ScottAction,
  type ScottEffect,
  scottFlagCell,
} from "@parlor/core/adventure/internal";
import type { CellRange } from "../search/machine.ts";
import { effectsOf, itemCell, movableItems, placesOf, roomsOf } from "./actions.ts";
import type { ScottSearchMove } from "./moves.ts";

type CellBounds = Omit<CellRange, "cell">;

const ANY_NUMBER: CellBounds = { min: -(2 ** 31), max: 2 ** 31 - 1 };
const OTHER_THAN_ITEMS = /room|flag|laden|counter/i;

const boundsOf = (values: readonly number[]): CellBounds => ({
  min: values.reduce((least, value) => Math.min(least, value), 0),
  max: values.reduce((most, value) => Math.max(most, value), 0),
});

function slotsOf(effects: readonly ScottEffect[], deed: ScottEffect["deed"]): number[] {
  const slots = effects.filter((effect) => effect.deed === deed).map(({ first }) => first);
  return [...new Set(slots)].filter((slot) => slot >= 0 && slot < SCOTT_SLOT_COUNT);
}

function roomRanges(tables: ScottTables, effects: readonly ScottEffect[]): CellRange[] {
  const slots = slotsOf(effects, "swapRoomSlot").map((slot) => SCOTT_CELL.roomSlots + slot);
  const bounds = boundsOf(roomsOf(tables));
  return [SCOTT_CELL.room, SCOTT_CELL.savedRoom, ...slots].map((cell) => ({ cell, ...bounds }));
}

function counterRanges(effects: readonly ScottEffect[]): CellRange[] {
  const canGrow = effects.some(
    ({ deed, first }) => deed === "add" || (deed === "subtract" && first < 0),
  );
  const settings = effects.flatMap(({ deed, first }) => (deed === "setCounter" ? [first | 0] : []));
  const bounds = canGrow ? ANY_NUMBER : boundsOf([-1, ...settings]);
  const spares = slotsOf(effects, "swapCounter").map((slot) => SCOTT_CELL.spareCounters + slot);
  return [SCOTT_CELL.counter, ...spares].map((cell) => ({ cell, ...bounds }));
}

function itemRanges(
  tables: ScottTables,
  actions: readonly ScottAction[],
  moves: readonly ScottSearchMove[],
): CellRange[] {
  const conditions = actions.flatMap((action) => action.conditions);
  const noticed = new Set([SCOTT_LAMP]);
  for (const { test, argument } of conditions) {
    if (!OTHER_THAN_ITEMS.test(test)) noticed.add(argument);
  }
  for (const { deed, first, second } of effectsOf(tables)) {
    if (deed === "swapItems") noticed.add(first);
    if (deed === "swapItems" || deed === "putWith") noticed.add(second);
  }
  // GET ALL and DROP ALL try an item's actions only if it is there to be moved.
  for (const part of moves.flatMap(({ parts }) => parts ?? [])) {
    if (part.actions.length > 0) for (const item of part.items) noticed.add(item);
  }
  const isLoadNoticed =
    tables.carryLimit >= 0 || conditions.some(({ test }) => /laden/i.test(test));
  const keys = tables.items.map((item) => item.autoKey);
  const isNoticed = (item: number): boolean => {
    const key = keys[item] ?? null;
    const sharesWord = key !== null && keys.indexOf(key) !== keys.lastIndexOf(key);
    return isLoadNoticed || noticed.has(item) || sharesWord || !!tables.items[item]?.isTreasure;
  };
  const bounds = boundsOf(placesOf(tables));
  return [...movableItems(tables)]
    .filter(isNoticed)
    .map((item) => ({ cell: itemCell(item), ...bounds }));
}

/** `actions` are those whose conditions can change the course of the game. */
export function rangesOf(
  tables: ScottTables,
  actions: readonly ScottAction[],
  moves: readonly ScottSearchMove[],
): CellRange[] {
  const effects = effectsOf(tables);
  const conditions = actions.flatMap((action) => action.conditions);
  const flags = new Set([scottFlagCell(SCOTT_FLAG.night)]);
  for (const { test, argument } of conditions) {
    if (test === "flag" || test === "notFlag") flags.add(scottFlagCell(argument));
  }
  const light = tables.lightDuration < -1 ? ANY_NUMBER : boundsOf([-1, tables.lightDuration]);
  const isLightNoticed = flags.has(scottFlagCell(SCOTT_FLAG.lightOut));
  const isCounted = conditions.some(({ test }) => test.startsWith("counter"));
  return [
    { cell: SCOTT_CELL.result, min: 0, max: RESULTS.length },
    ...[SCOTT_CELL.dead, ...flags].map((cell) => ({ cell, min: 0, max: 1 })),
    ...roomRanges(tables, effects),
    ...(isLightNoticed ? [{ cell: SCOTT_CELL.light, ...light }] : []),
    ...(isCounted ? counterRanges(effects) : []),
    ...itemRanges(tables, actions, moves),
  ];
}
