// For Parlor's own packages and apps. None of this is promised to anyone else.
export type { TrailDate } from "./calendar.ts";
export {
  LAST_FORTNIGHT,
  MAX_NAME_LENGTH,
  PARTY_SIZE,
  STOP_MILES,
  TRAIL_MILES,
} from "./constants.ts";
export { EDITION_NAMES } from "./edition.ts";
export type { Notice } from "./events.ts";
export { ACTIONS, MEALS, TACTICS } from "./menus.ts";
export type { Arrival, Death } from "./outcome.ts";
export { scoreOf } from "./score.ts";
export {
  BUDGET,
  BULLETS_PER_DOLLAR,
  BULLETS_TO_SHOOT,
  DOCTOR_FEE,
  FORT_GOODS,
  FORT_RATE,
  type Good,
  mealCost,
  OXEN_PRICE,
  rounded,
  STORE_GOODS,
  type Supplies,
} from "./supplies.ts";
export type { Action, Meal, Shop, Tactic } from "./types.ts";
