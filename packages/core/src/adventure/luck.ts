import type { Dice } from "../engine/index.ts";

export const LUCKS = ["random", "never", "always"] as const;

/** Whether what has a chance of happening is left to the dice, never happens, or always does. */
export type Luck = (typeof LUCKS)[number];

/** Decides a chance of 1 to 99 in a hundred. */
export type Roll = (percent: number) => boolean;

export const rollFor = (luck: Luck, dice: Dice): Roll =>
  luck === "random" ? (percent) => dice.draw() * 100 < percent : () => luck === "always";
