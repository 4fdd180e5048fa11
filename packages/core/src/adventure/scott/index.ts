export {
  SCOTT_CELL,
  type ScottCells,
  scottItemsAt,
  scottResult,
  scottSight,
  scottStored,
  startingScottCells,
} from "./cells.ts";
export * from "./command.ts";
export type * from "./event.ts";
export * from "./game.ts";
export type { ScottPlay } from "./play.ts";
export * from "./tables.ts";
export * from "./turn.ts";
