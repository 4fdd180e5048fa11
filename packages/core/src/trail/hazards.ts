import { fallIll } from "./illness.ts";
import { die, type Leg, notify } from "./leg.ts";
import { SOUTH_PASS_MILE } from "./measures.ts";
import { travelOn } from "./mountains.ts";
import type { Stage } from "./types.ts";

/** Returns a stage if the journey must stop there, for a shot or a death. */
type Hazard = (leg: Leg) => Stage | undefined;

const breakdown: Hazard = (leg) => {
  const { journey, rand } = leg;
  notify(leg, "breakdown");
  journey.miles = journey.miles - 15 - 5 * rand();
  journey.misc -= 8;
};

const oxLamed: Hazard = (leg) => {
  notify(leg, "ox_lamed");
  leg.journey.miles -= 25;
  leg.journey.oxen -= 20;
};

const brokenArm: Hazard = (leg) => {
  const { journey, rand } = leg;
  notify(leg, "broken_arm");
  journey.miles = journey.miles - 5 - 4 * rand();
  journey.misc = journey.misc - 2 - 3 * rand();
};

const oxStrays: Hazard = (leg) => {
  notify(leg, "ox_strays");
  leg.journey.miles -= 17;
};

const childLost: Hazard = (leg) => {
  notify(leg, "child_lost");
  leg.journey.miles -= 10;
};

const badWater: Hazard = (leg) => {
  notify(leg, "bad_water");
  leg.journey.miles = leg.journey.miles - 10 * leg.rand() - 2;
};

const rain: Hazard = (leg) => {
  const { journey, rand } = leg;
  notify(leg, "rain");
  journey.food -= 10;
  journey.bullets -= 500;
  journey.misc -= 15;
  journey.miles = journey.miles - 10 * rand() - 5;
};

const coldSpell: Hazard = (leg) => {
  const isWarm = leg.journey.clothing > 22 + 4 * leg.rand();
  notify(leg, isWarm ? "cold_warm" : "cold_underdressed");
  return isWarm ? undefined : fallIll(leg);
};

const badWeather: Hazard = (leg) =>
  leg.journey.miles <= SOUTH_PASS_MILE ? rain(leg) : coldSpell(leg);

const bandits: Hazard = (leg) => {
  notify(leg, "bandits");
  return { kind: "shot", target: "bandits" };
};

const fire: Hazard = (leg) => {
  const { journey, rand } = leg;
  notify(leg, "fire");
  journey.food -= 40;
  journey.bullets -= 400;
  journey.misc = journey.misc - rand() * 8 - 3;
  journey.miles -= 15;
};

const fog: Hazard = (leg) => {
  notify(leg, "fog");
  leg.journey.miles = leg.journey.miles - 10 - 5 * leg.rand();
};

const snake: Hazard = (leg) => {
  notify(leg, "snake");
  leg.journey.bullets -= 10;
  leg.journey.misc -= 5;
  return leg.journey.misc < 0 ? die(leg, "snakebite") : undefined;
};

const river: Hazard = (leg) => {
  const { journey, rand } = leg;
  notify(leg, "river");
  journey.food -= 30;
  journey.clothing -= 20;
  journey.miles = journey.miles - 20 - 20 * rand();
};

const animals: Hazard = (leg) => {
  notify(leg, "animals");
  return { kind: "shot", target: "animals" };
};

const hail: Hazard = (leg) => {
  const { journey, rand } = leg;
  notify(leg, "hail");
  journey.miles = journey.miles - 5 - rand() * 10;
  journey.bullets -= 200;
  journey.misc = journey.misc - 4 - rand() * 3;
};

const dietCheck: Hazard = (leg) => {
  const { meal } = leg.journey;
  const sickens = meal === 1 || (meal === 2 ? leg.rand() > 0.25 : leg.rand() < 0.5);
  return sickens ? fallIll(leg) : undefined;
};

const forage: Hazard = (leg) => {
  notify(leg, "forage");
  leg.journey.food += 14;
};

/** Each takes the rolls, out of 100, up to its limit. The rest go to foraging. */
const HAZARDS: readonly (readonly [limit: number, hazard: Hazard])[] = [
  [6, breakdown],
  [11, oxLamed],
  [13, brokenArm],
  [15, oxStrays],
  [17, childLost],
  [22, badWater],
  [32, badWeather],
  [35, bandits],
  [37, fire],
  [42, fog],
  [44, snake],
  [54, river],
  [64, animals],
  [69, hail],
  [95, dietCheck],
];

/** The fortnight's one event, and then the rest of the fortnight. */
export function meetHazard(leg: Leg): Stage {
  const roll = 100 * leg.rand();
  const hazard = HAZARDS.find(([limit]) => roll <= limit)?.[1] ?? forage;
  return hazard(leg) ?? travelOn(leg);
}
