import { fortnightDate } from "./calendar.ts";
import { die, type Leg, notify } from "./leg.ts";
import { SOUTH_PASS_MILE } from "./measures.ts";
import { DOCTOR_FEE, mealCost, rounded, suppliesOf } from "./supplies.ts";
import type { Journey, Stage } from "./types.ts";

export const reportedMiles = (journey: Journey): number =>
  journey.reportsSouthPass ? SOUTH_PASS_MILE : journey.miles;

export function beginFortnight(leg: Leg): Stage {
  const { journey, edition } = leg;
  leg.events.push({ kind: "date", date: fortnightDate(edition, journey.turn) });
  if (journey.food < edition.warnsOfFoodBelow) notify(leg, "low_food");
  Object.assign(journey, rounded(journey));
  journey.miles = Math.floor(journey.miles);
  journey.startMiles = journey.miles;

  const death = seeDoctor(leg);
  if (death) return death;
  leg.events.push({ kind: "status", miles: reportedMiles(journey), supplies: suppliesOf(journey) });
  return { kind: "action" };
}

function seeDoctor(leg: Leg): Stage | null {
  const { journey } = leg;
  if (!journey.ill && !journey.injured) return null;
  if (journey.cash < DOCTOR_FEE) {
    journey.cash = 0;
    return die(leg, journey.injured ? "no_doctor_injuries" : "no_doctor_pneumonia");
  }
  journey.cash -= DOCTOR_FEE;
  journey.ill = false;
  journey.injured = false;
  notify(leg, "doctor_paid");
  return null;
}

export const sitDownToEat = (leg: Leg): Stage =>
  leg.journey.food < mealCost(1) ? die(leg, "starved") : { kind: "eat" };
