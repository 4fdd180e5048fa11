import type { ConventionCard } from "@parlor/core/bridge";
import type { Conventions } from "../convention.ts";
import { AFTER_INTERFERENCE } from "./after-interference.ts";
import { INTERFERENCE } from "./interference.ts";
import { NEGATIVE_DOUBLES } from "./negative-doubles.ts";
import { OVER_DOUBLES } from "./over-doubles.ts";
import { REOPENING } from "./reopening.ts";
import { RESPONDER_COMPETES } from "./responder-competes.ts";

export const rebidsInCompetition = (_card: ConventionCard): Conventions => [AFTER_INTERFERENCE];

export const whenTheyInterfere = (_card: ConventionCard): Conventions => [
  OVER_DOUBLES,
  RESPONDER_COMPETES,
  INTERFERENCE,
  NEGATIVE_DOUBLES,
  REOPENING,
];
