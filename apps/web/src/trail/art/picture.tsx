import type { VNode } from "preact";
import { SCENE } from "./land/backdrop.tsx";
import { Arrival, Grave } from "./scenes/endings.tsx";
import { BadWater, BrokenArm, Cold, Doctor, Illness, OxLamed, Snake } from "./scenes/health.tsx";
import {
  Bandits,
  Breakdown,
  ChildLost,
  Fight,
  Fire,
  OxStrays,
  Riders,
  Wolves,
} from "./scenes/perils.tsx";
import {
  Forage,
  Hunt,
  HuntHit,
  HuntMiss,
  LowFood,
  Meal,
  Store,
  TradingFort,
} from "./scenes/provisions.tsx";
import { MountainLost, Mountains, Pass, RiverCrossing, Travel } from "./scenes/road.tsx";
import { Blizzard, Fogbound, Hail, Rain } from "./scenes/weather.tsx";
import "./picture.css";

export type PictureId =
  | "store"
  | "fort"
  | "hunt"
  | "hunt_hit"
  | "hunt_miss"
  | "meal"
  | "low_food"
  | "forage"
  | "doctor"
  | "illness"
  | "broken_arm"
  | "ox_lamed"
  | "snake"
  | "bad_water"
  | "cold"
  | "riders"
  | "fight"
  | "bandits"
  | "animals"
  | "fire"
  | "breakdown"
  | "ox_strays"
  | "child_lost"
  | "rain"
  | "hail"
  | "fog"
  | "blizzard"
  | "travel"
  | "river"
  | "mountains"
  | "mountain_lost"
  | "pass"
  | "grave"
  | "arrival";

const SCENES: Record<PictureId, () => VNode> = {
  store: Store,
  fort: TradingFort,
  hunt: Hunt,
  hunt_hit: HuntHit,
  hunt_miss: HuntMiss,
  meal: Meal,
  low_food: LowFood,
  forage: Forage,
  doctor: Doctor,
  illness: Illness,
  broken_arm: BrokenArm,
  ox_lamed: OxLamed,
  snake: Snake,
  bad_water: BadWater,
  cold: Cold,
  riders: Riders,
  fight: Fight,
  bandits: Bandits,
  animals: Wolves,
  fire: Fire,
  breakdown: Breakdown,
  ox_strays: OxStrays,
  child_lost: ChildLost,
  rain: Rain,
  hail: Hail,
  fog: Fogbound,
  blizzard: Blizzard,
  travel: Travel,
  river: RiverCrossing,
  mountains: Mountains,
  mountain_lost: MountainLost,
  pass: Pass,
  grave: Grave,
  arrival: Arrival,
};

/** A 3:2 illustration of an event, as wide as its container. */
export function Picture({ id }: { readonly id: PictureId }): VNode {
  const Scene = SCENES[id];
  return (
    <svg
      class="art-picture"
      viewBox={`0 0 ${SCENE.width} ${SCENE.height}`}
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <Scene />
    </svg>
  );
}
