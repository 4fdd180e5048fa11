import { match } from "ts-pattern";
import { meetHazard } from "./hazards.ts";
import { die, type Leg, notify } from "./leg.ts";
import { nearness } from "./odds.ts";
import type { Stage, Tactic } from "./types.ts";

export type Riders = Extract<Stage, { kind: "riders" }>;

export function watchForRiders(leg: Leg): Stage {
  if (leg.rand() * 10 > nearness(leg.journey.miles, 400) - 1) return meetHazard(leg);
  const lookHostile = leg.rand() < 0.8;
  notify(leg, lookHostile ? "riders_look_hostile" : "riders_look_friendly");
  return offerTactics(leg, { kind: "riders", lookHostile, areHostile: lookHostile });
}

/** Each time the tactics are offered, the riders may secretly change sides. */
export const offerTactics = (leg: Leg, riders: Riders): Stage =>
  leg.rand() <= 0.2 ? { ...riders, areHostile: !riders.areHostile } : riders;

export const faceRiders = (leg: Leg, riders: Riders, tactic: Tactic): Stage =>
  riders.areHostile ? faceHostile(leg, tactic) : faceFriendly(leg, tactic);

function faceFriendly(leg: Leg, tactic: Tactic): Stage {
  const { journey } = leg;
  if (tactic === "flee") {
    journey.miles += 15;
    journey.oxen -= 10;
  } else if (tactic === "attack") {
    journey.miles -= 5;
    journey.bullets -= 100;
  } else if (tactic === "circle") {
    journey.miles -= 20;
  }
  notify(leg, "riders_were_friendly");
  return meetHazard(leg);
}

function faceHostile(leg: Leg, tactic: Tactic): Stage {
  const { journey } = leg;
  return match(tactic)
    .returnType<Stage>()
    .with("attack", "circle", (tactic) => ({ kind: "shot", target: "riders", tactic }))
    .with("flee", () => {
      journey.miles += 20;
      journey.oxen -= 40;
      return driveUnderFire(leg);
    })
    .with("continue", () => {
      if (leg.rand() <= 0.8) return driveUnderFire(leg);
      notify(leg, "riders_passed");
      return meetHazard(leg);
    })
    .exhaustive();
}

function driveUnderFire(leg: Leg): Stage {
  leg.journey.misc -= 15;
  leg.journey.bullets -= 150;
  return countLosses(leg);
}

export function fightRiders(leg: Leg, tactic: "attack" | "circle", score: number): Stage {
  const { journey } = leg;
  journey.bullets = journey.bullets - score * (tactic === "attack" ? 40 : 30) - 80;
  if (tactic === "circle") journey.miles -= 25;
  if (score <= 1) {
    notify(leg, "fight_won");
  } else if (score <= 4) {
    notify(leg, "fight_slow");
  } else {
    notify(leg, "fight_wounded");
    journey.injured = true;
  }
  return countLosses(leg);
}

function countLosses(leg: Leg): Stage {
  notify(leg, "riders_were_hostile");
  return leg.journey.bullets < 0 ? die(leg, "massacred") : meetHazard(leg);
}
