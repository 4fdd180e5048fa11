export type { TrailDate } from "./calendar.ts";
export { EDITION_NAMES, type EditionName } from "./edition.ts";
export type * from "./events.ts";
export { trail } from "./game.ts";
export * from "./measures.ts";
export { ACTIONS, MEALS, TACTICS } from "./menus.ts";
export { type Score, scoreOf } from "./score.ts";
export * from "./supplies.ts";
export type * from "./types.ts";
