import { sitDownToEat } from "./fortnight.ts";
import { type Leg, notify, refuse, type Verdict } from "./leg.ts";
import { STOP_MILES } from "./measures.ts";
import { canHunt, isFortNear } from "./menus.ts";
import { watchForRiders } from "./riders.ts";
import { mealCost } from "./supplies.ts";
import type { Action, Meal, Stage } from "./types.ts";

export function act(leg: Leg, action: Action): Verdict {
  const { journey } = leg;
  if (action === "continue") return sitDownToEat(leg);
  if (action === "hunt") return setOutToHunt(leg);
  if (!isFortNear(journey.turn)) return refuse({ kind: "noFortHere" });
  journey.tally.forts += 1;
  notify(leg, "fort_reached");
  return { kind: "fort", earlier: [] };
}

function setOutToHunt(leg: Leg): Verdict {
  const { journey } = leg;
  if (!canHunt(journey.bullets)) {
    if (leg.edition.isStrict) return refuse({ kind: "tooFewBullets", bullets: journey.bullets });
    notify(leg, "too_few_bullets");
    return { kind: "action" };
  }
  journey.miles -= STOP_MILES;
  journey.tally.hunts += 1;
  return { kind: "shot", target: "hunt" };
}

export function hunt(leg: Leg, score: number): Stage {
  const { journey, rand } = leg;
  if (score <= 1) {
    notify(leg, "hunt_perfect");
    journey.food = journey.food + 52 + rand() * 6;
    journey.bullets = journey.bullets - 10 - rand() * 4;
  } else if (100 * rand() < 13 * score) {
    notify(leg, "hunt_miss");
  } else {
    notify(leg, "hunt_hit");
    journey.food = journey.food + 48 - 2 * score;
    journey.bullets = journey.bullets - 10 - 3 * score;
  }
  return sitDownToEat(leg);
}

/** The meal is the last choice in camp, so the wagon rolls as soon as it is made. */
export function eat(leg: Leg, meal: Meal): Verdict {
  const { journey, rand } = leg;
  const left = journey.food - 8 - 5 * meal;
  if (left < 0) {
    if (leg.edition.isStrict) {
      return refuse({ kind: "tooLittleFood", food: journey.food, cost: mealCost(meal) });
    }
    notify(leg, "meal_refused");
    return { kind: "eat" };
  }
  journey.meal = meal;
  journey.food = left;
  journey.miles = journey.miles + 200 + (journey.oxen - 220) / 5 + 10 * rand();
  journey.reportsSouthPass = false;
  return watchForRiders(leg);
}
