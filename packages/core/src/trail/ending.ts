import { arrivalDate } from "./calendar.ts";
import { beginFortnight } from "./fortnight.ts";
import { die, type Leg, notify } from "./leg.ts";
import { LAST_FORTNIGHT, TRAIL_MILES } from "./measures.ts";
import { mealCost, rounded } from "./supplies.ts";
import type { Arrival, Stage } from "./types.ts";

export function endFortnight(leg: Leg): Stage {
  const { journey } = leg;
  if (journey.miles >= TRAIL_MILES) return arrive(leg, "arrived");
  if (journey.turn === LAST_FORTNIGHT) {
    return leg.edition.winterEndsJourney ? die(leg, "winter") : arrive(leg, "forced_arrival");
  }
  journey.turn += 1;
  return beginFortnight(leg);
}

function arrive(leg: Leg, id: Arrival["id"]): Stage {
  const { journey } = leg;
  const covered = journey.miles - journey.startMiles;
  // The original divides by zero if a forced arrival did not move at all.
  const fraction = covered === 0 ? 1 : (TRAIL_MILES - journey.startMiles) / covered;
  const uneaten = (1 - fraction) * mealCost(journey.meal);
  journey.food += uneaten;
  Object.assign(journey, rounded(journey));

  const days = Math.floor(fraction * 14);
  const date = arrivalDate(leg.edition, journey.turn, days);
  const arrival: Arrival = { id, date, days: journey.turn * 14 + days };
  leg.events.push({ kind: "arrived", arrival });
  return { kind: "over", outcome: arrival };
}

export function mourn(leg: Leg, stage: Extract<Stage, { kind: "mourning" }>, yes: boolean): Stage {
  if (stage.question === "minister") return { ...stage, question: "funeral" };
  if (stage.question === "funeral") return { ...stage, question: "next_of_kin" };
  if (!yes) notify(leg, "kin_remark");
  notify(leg, "condolences");
  return { kind: "over", outcome: { id: stage.cause } };
}
