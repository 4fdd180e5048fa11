import { endFortnight } from "./ending.ts";
import { fallIll } from "./illness.ts";
import { type Leg, notify } from "./leg.ts";
import { BLUE_MOUNTAINS_MILE, SOUTH_PASS_MILE } from "./measures.ts";
import { nearness } from "./odds.ts";
import type { Stage } from "./types.ts";

/** What is left of a fortnight after its event. */
export function travelOn(leg: Leg): Stage {
  const { journey } = leg;
  if (journey.miles <= SOUTH_PASS_MILE) return endFortnight(leg);
  crossRoughCountry(leg);
  const death = meetsBlizzard(leg) ? blizzard(leg) : undefined;
  if (death) return death;
  journey.reportsSouthPass = journey.miles <= SOUTH_PASS_MILE;
  return endFortnight(leg);
}

function crossRoughCountry(leg: Leg): void {
  const { journey, rand } = leg;
  if (rand() * 10 > 9 - nearness(journey.miles, 1500)) return;
  notify(leg, "rough_country");
  if (rand() <= 0.1) {
    notify(leg, "mountain_lost");
    journey.miles -= 60;
  } else if (rand() <= 0.11) {
    notify(leg, "mountain_damage");
    journey.misc -= 5;
    journey.bullets -= 200;
    journey.miles = journey.miles - 20 - 30 * rand();
  } else {
    notify(leg, "mountain_slow");
    journey.miles = journey.miles - 45 - rand() / 0.02;
  }
}

/** Makes whichever of the two crossings are due. Each happens once. */
function meetsBlizzard(leg: Leg): boolean {
  const { journey, rand } = leg;
  if (!journey.southPassDone) {
    journey.southPassDone = true;
    if (rand() < 0.8) return true;
    notify(leg, "pass_clear");
  }
  if (journey.miles < BLUE_MOUNTAINS_MILE || journey.blueMountainsDone) return false;
  journey.blueMountainsDone = true;
  return rand() < 0.7;
}

function blizzard(leg: Leg): Stage | undefined {
  const { journey, rand } = leg;
  notify(leg, "blizzard");
  journey.food -= 25;
  journey.misc -= 10;
  journey.bullets -= 300;
  journey.miles = journey.miles - 30 - 40 * rand();
  return journey.clothing < 18 + 2 * rand() ? fallIll(leg) : undefined;
}
