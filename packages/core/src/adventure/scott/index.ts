export { isReady as isScottActionReady } from "./actions.ts";
export {
  areHandsFull as areScottHandsFull,
  flagCell as scottFlagCell,
  LAMP as SCOTT_LAMP,
  SCOTT_CELL,
  type ScottCells,
  SLOT_COUNT as SCOTT_SLOT_COUNT,
  scottItemsAt,
  scottResult,
  scottSight,
  scottStored,
  startingScottCells,
} from "./cells.ts";
export * from "./command.ts";
export type * from "./event.ts";
export * from "./game.ts";
export type { ScottPlay, ScottWitness } from "./play.ts";
export * from "./tables.ts";
export * from "./turn.ts";
