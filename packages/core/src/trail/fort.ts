import { sitDownToEat } from "./fortnight.ts";
import { type Leg, notify, refuse, type Verdict } from "./leg.ts";
import { STOP_MILES } from "./measures.ts";
import { refusalToSpend } from "./store.ts";
import {
  BULLETS_PER_DOLLAR,
  FORT_GOODS,
  FORT_RATE,
  type FortGood,
  type Supplies,
  suppliesOf,
} from "./supplies.ts";

export const fortGoodAfter = (earlier: readonly Supplies[]): FortGood =>
  FORT_GOODS[earlier.length] ?? "misc";

export function buyAtFort(leg: Leg, earlier: readonly Supplies[], dollars: number): Verdict {
  const { journey } = leg;
  const refusal = leg.edition.isStrict && refusalToSpend(dollars, journey.cash);
  if (refusal) return refuse(refusal);

  const visit = [...earlier, suppliesOf(journey)];
  const good = fortGoodAfter(earlier);
  const worth = FORT_RATE * pay(leg, dollars);
  if (good === "ammo") journey.bullets = Math.floor(journey.bullets + worth * BULLETS_PER_DOLLAR);
  else journey[good] += worth;
  if (visit.length < FORT_GOODS.length) return { kind: "fort", earlier: visit };

  journey.miles -= STOP_MILES;
  return sitDownToEat(leg);
}

/** Returns the dollars that count toward goods. */
function pay(leg: Leg, dollars: number): number {
  // A bug of 1975: a negative amount takes goods away, and gives no money back.
  if (dollars < 0) return dollars;
  leg.journey.cash -= dollars;
  if (leg.journey.cash >= 0) return dollars;
  notify(leg, "fort_refused");
  leg.journey.cash += dollars;
  return 0;
}

/** Going back from the first purchase leaves the fort unvisited. */
export function goBackAtFort(leg: Leg, earlier: readonly Supplies[]): Verdict {
  const before = earlier.at(-1);
  if (!before) {
    leg.journey.tally.forts -= 1;
    return { kind: "action" };
  }
  Object.assign(leg.journey, before);
  return { kind: "fort", earlier: earlier.slice(0, -1) };
}
