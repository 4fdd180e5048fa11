import { ENDING_CELL, NONE, ROOM_CELL, SPREAD } from "@parlor/core/adventure/internal";
import type { CellRange } from "../search/machine.ts";
import type { Relevance } from "./relevance.ts";
import type { ThingRole } from "./roles.ts";

/** The relevant cells that can change, each with the values that it can take. */
export function rangesOf({ world, cells }: Relevance, roles: readonly ThingRole[]): CellRange[] {
  const ranges = new Map<number, CellRange>();
  const allow = (cell: number, ...values: number[]): void => {
    if (!cells.has(cell)) return;
    const start = world.cells[cell] ?? 0;
    const { min, max } = ranges.get(cell) ?? { min: start, max: start };
    ranges.set(cell, { cell, min: Math.min(min, ...values), max: Math.max(max, ...values) });
  };
  const allowAnywhere = (cell: number = NONE): void =>
    allow(cell, SPREAD, world.rooms.length + world.things.length);

  allow(ROOM_CELL, 0, world.rooms.length - 1);
  allow(ENDING_CELL, NONE, world.endings.length - 1);
  for (const { visitedCell } of world.rooms) allow(visitedCell, 0, 1);
  for (const { cell } of world.awards) allow(cell, 0, 1);
  for (const { cell, reset } of world.timers) allow(cell, 0, reset);
  world.things.forEach((thing, ordinal) => {
    for (const cell of [thing.openCell, thing.lockCell, thing.switchCell]) allow(cell, 0, 1);
    const start = world.cells[thing.placeCell] ?? NONE;
    const staysPut = thing.isFixed && !thing.isEdible && (start === SPREAD || world.rooms[start]);
    if (roles[ordinal]?.kind !== "idle" && !staysPut) allowAnywhere(thing.placeCell);
  });
  for (const effect of world.rules.flatMap(({ effects }) => effects)) {
    if (effect.kind === "set") allow(effect.cell, effect.value);
    if (effect.kind === "add") allow(effect.cell, effect.min, effect.max);
    if (effect.kind === "move") allowAnywhere(world.things[effect.thing]?.placeCell);
  }
  return [...ranges.values()];
}
