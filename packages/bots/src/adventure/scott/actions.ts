// What can be told about a game's actions without playing it.

import type { ScottTables } from "@parlor/core/adventure";
import {
  type Luck,
  SCOTT_CELL,
  SCOTT_LAMP,
  SCOTT_PLACE,
  type ScottAction,
  type ScottDeed,
  type ScottEffect,
} from "@parlor/core/adventure/internal";

export const CERTAIN = 100;

const OUTPUT_ONLY: ReadonlySet<ScottDeed> = new Set([
  "message",
  "printCounter",
  "look",
  "inventory",
  "save",
  "echo",
  "newline",
  "clearScreen",
  "pause",
]);

export const itemCell = (item: number): number => SCOTT_CELL.items + item;

export const roomOf = (cells: Int32Array): number => cells[SCOTT_CELL.room] ?? 0;

export const does = (action: ScottAction, deed: ScottDeed): boolean =>
  action.effects.some((effect) => effect.deed === deed);

export const effectsOf = (tables: ScottTables): ScottEffect[] =>
  tables.actions.flatMap((action) => action.effects);

export const actionsAt = (tables: ScottTables, ordinals: readonly number[]): ScottAction[] =>
  ordinals.flatMap((ordinal) => tables.actions[ordinal] ?? []);

/** An action and its continuations. */
export function chainOf({ actions }: ScottTables, head: number): number[] {
  const chain = [head];
  if (!actions[head]?.continues) return chain;
  for (let next = head + 1; actions[next]?.verb === 0 && actions[next]?.noun === 0; next++) {
    chain.push(next);
  }
  return chain;
}

/** Whether it only prints, and not a message that wins. */
export const isOutput = ({ deed, first }: ScottEffect, winning: readonly number[]): boolean =>
  deed === "message" ? !winning.includes(first) : OUTPUT_ONLY.has(deed);

/** Whether an action and its continuations only print, and none of it wins. */
export function isIdle(tables: ScottTables, head: number, winning: readonly number[]): boolean {
  return actionsAt(tables, chainOf(tables, head))
    .flatMap((action) => action.effects)
    .every((effect) => isOutput(effect, winning));
}

/** Those that this luck lets happen. */
export function occurrencesOf({ actions, actionsByVerb }: ScottTables, luck: Luck): number[] {
  const leastChance = luck === "never" ? CERTAIN : 1;
  return (actionsByVerb[0] ?? []).filter((at) => (actions[at]?.noun ?? 0) >= leastChance);
}

export const movesPlayer = ({ deed }: ScottEffect): boolean =>
  deed === "goTo" || deed === "die" || deed === "swapRoom" || deed === "swapRoomSlot";

function itemsMovedBy({ deed, first, second }: ScottEffect): number[] {
  if (deed === "swapItems") return [first, second];
  if (deed === "refillLamp") return [SCOTT_LAMP];
  return ["get", "forceGet", "drop", "put", "putWith"].includes(deed) ? [first] : [];
}

/** The items that can ever be anywhere but where they start. */
export function movableItems(tables: ScottTables): Set<number> {
  const moved = new Set(effectsOf(tables).flatMap(itemsMovedBy));
  const { items } = tables;
  return new Set([...items.keys()].filter((at) => items[at]?.autoKey !== null || moved.has(at)));
}

/** Where the player might stand, which an action can make a room that does not exist. */
export function roomsOf(tables: ScottTables): number[] {
  const jumps = effectsOf(tables).filter(({ deed, first }) => deed === "goTo" && first >= 0);
  return [...new Set([...tables.rooms.keys(), ...jumps.map(({ first }) => first)])];
}

/** Where an item might be. */
export function placesOf(tables: ScottTables): number[] {
  const puts = effectsOf(tables).flatMap(({ deed, second }) => (deed === "put" ? [second] : []));
  const starts = tables.items.map(({ start }) => start);
  return [...new Set([SCOTT_PLACE.carried, ...roomsOf(tables), ...puts, ...starts])];
}
