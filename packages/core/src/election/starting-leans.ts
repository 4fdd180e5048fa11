import { type Dice, pick } from "../engine/index.ts";
import type { Leans } from "./leans.ts";
import { ALL_STATES, byState } from "./states.ts";
import { electorsOf } from "./tally.ts";

const STARTING_LEANS = [-5, -3, -3, -1, -1, 1, 1, 3, 3, 5];
const LARGEST_HEAD_START = 10;
const LARGEST_HIDDEN_EDGE = 40;

/** Close in electors, and also in how firmly they are held. */
function isFair(leans: Leans): boolean {
  const edge = ALL_STATES.reduce((sum, { code, electors }) => sum + electors * leans[code], 0);
  // Most maps fail here, which spares them the slower count.
  if (Math.abs(edge) > LARGEST_HIDDEN_EDGE) return false;
  const { first, second } = electorsOf(leans);
  return Math.abs(first - second) <= LARGEST_HEAD_START;
}

/** No real state's habits are used, and neither seat is favoured. */
export function startingLeans(dice: Dice): Leans {
  for (;;) {
    const leans = byState(() => pick(dice, STARTING_LEANS));
    if (isFair(leans)) return leans;
  }
}
