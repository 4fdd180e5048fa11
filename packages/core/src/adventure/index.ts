export { type Scott, scott } from "./scott/game.ts";
export type { ScottTables } from "./scott/tables.ts";
export { type WorldPlay, worldGame } from "./world/game.ts";
export type { World } from "./world/world.ts";
