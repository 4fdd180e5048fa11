import type { ConventionCard } from "@parlor/core/bridge";
import type { Convention, Conventions } from "../convention.ts";
import { ADVANCES } from "./advances.ts";
import { CAPPELLETTI } from "./cappelletti.ts";
import { DONT } from "./dont.ts";
import { OVER_GAMBLING_NOTRUMP } from "./gambling.ts";
import { LANDY } from "./landy.ts";
import { BOTH_MINORS, NATURAL_DEFENCE } from "./natural.ts";
import { AFTER_THE_DOUBLE } from "./penalty-double.ts";

const DEFENCES: Readonly<Record<ConventionCard["notrumpDefence"], Convention | false>> = {
  natural: false,
  cappelletti: CAPPELLETTI,
  landy: LANDY,
  dont: DONT,
};

export const notrumpDefence = (card: ConventionCard): Conventions => [
  NATURAL_DEFENCE,
  // Cappelletti has no other way to show both minors.
  (card.unusualNotrump || card.notrumpDefence === "cappelletti") && BOTH_MINORS,
  DEFENCES[card.notrumpDefence],
  card.notrumpDefence !== "dont" && AFTER_THE_DOUBLE,
  ADVANCES,
  OVER_GAMBLING_NOTRUMP,
];
