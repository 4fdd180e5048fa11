import type { Seat } from "./candidate.ts";
import { STATE_CODES, type StateCode } from "./geography.ts";
import { byState } from "./states.ts";

/**
 * How each state feels. A lean is an odd number, positive toward the first seat, so no state is
 * ever tied. One step of a card moves it by two.
 */
export type Leans = Readonly<Record<StateCode, number>>;

/** Steps toward a candidate, or away if negative, for the states that a card moves. */
export type Nudges = Readonly<Partial<Record<StateCode, number>>>;

export const STEP = 2;

export const signOf = (seat: Seat): 1 | -1 => (seat === "first" ? 1 : -1);

export const leaderOf = (lean: number): Seat => (lean > 0 ? "first" : "second");

/** The steps that it would take to win the state away from its leader. */
export const strengthOf = (lean: number): number => (Math.abs(lean) + 1) / STEP;

export const nudged = (leans: Leans, nudges: Nudges, seat: Seat): Leans =>
  byState((code) => leans[code] + STEP * signOf(seat) * (nudges[code] ?? 0));

/** The states that have a new leader. */
export const flipsBetween = (before: Leans, after: Leans): StateCode[] =>
  STATE_CODES.filter((code) => leaderOf(before[code]) !== leaderOf(after[code]));
