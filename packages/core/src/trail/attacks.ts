import { die, type Leg, notify } from "./leg.ts";
import { travelOn } from "./mountains.ts";
import { BULLETS_TO_SHOOT } from "./supplies.ts";
import type { Stage } from "./types.ts";

export function fightBandits(leg: Leg, score: number): Stage {
  const { journey } = leg;
  journey.bullets -= 20 * score;
  const isRobbed = journey.bullets < 0;
  if (isRobbed) {
    notify(leg, "bandits_rob");
    journey.cash /= 3;
  }
  if (isRobbed || score > 1) {
    notify(leg, "bandits_wound");
    journey.injured = true;
    journey.misc -= 5;
    journey.oxen -= 20;
  } else {
    notify(leg, "bandits_beaten");
  }
  return travelOn(leg);
}

export function fightAnimals(leg: Leg, score: number): Stage {
  const { journey } = leg;
  // Not `< BULLETS_TO_SHOOT`: in mid-fortnight, 39.5 bullets are enough.
  if (journey.bullets <= BULLETS_TO_SHOOT - 1) return die(leg, "wolves");
  notify(leg, score <= 2 ? "animals_quick" : "animals_slow");
  journey.bullets -= 20 * score;
  journey.clothing -= score * 4;
  journey.food -= score * 8;
  return travelOn(leg);
}
