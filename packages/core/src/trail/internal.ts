// For Parlor's own packages and apps. None of this is promised to anyone else.
export type { TrailDate } from "./calendar.ts";
export * from "./constants.ts";
export { EDITION_NAMES } from "./edition.ts";
export type { Notice } from "./events.ts";
export { ACTIONS, MEALS, TACTICS } from "./menus.ts";
export type { Arrival, Death } from "./outcome.ts";
export { scoreOf } from "./score.ts";
export * from "./supplies.ts";
export type { Action, Meal, Shop, Tactic } from "./types.ts";
