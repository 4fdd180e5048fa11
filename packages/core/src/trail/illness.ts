import { die, type Leg, notify } from "./leg.ts";
import type { Stage } from "./types.ts";

/** By meal: the chance in 100 that an illness is mild and, failing that, no worse than bad. */
const RESISTANCE = {
  1: { mild: 10, bad: 60 },
  2: { mild: 45, bad: 90 },
  3: { mild: 80, bad: 97.5 },
} as const;

/** Returns a stage only if the illness is fatal. */
export function fallIll(leg: Leg): Stage | undefined {
  const { journey, rand } = leg;
  const { mild, bad } = RESISTANCE[journey.meal];
  journey.tally.illnesses += 1;
  if (100 * rand() < mild) {
    notify(leg, "illness_mild");
    journey.miles -= 5;
    journey.misc -= 2;
  } else if (100 * rand() < bad) {
    notify(leg, "illness_bad");
    journey.miles -= 5;
    journey.misc -= 5;
  } else {
    notify(leg, "illness_serious");
    journey.misc -= 10;
    journey.ill = true;
  }
  if (journey.misc >= 0) return undefined;
  return die(leg, journey.injured ? "no_medicine_injuries" : "no_medicine_pneumonia");
}
