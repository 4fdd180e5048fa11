import type { ConventionCard } from "@parlor/core/bridge";
import type { Conventions } from "../convention.ts";
import { ADVANCES } from "./advances.ts";
import { AGAINST_PRE_EMPTS } from "./against-pre-empts.ts";
import { BALANCING } from "./balancing.ts";
import { COMPETING } from "./competing.ts";
import { DOUBLERS_REBIDS } from "./doublers-rebids.ts";
import { DOUBLES } from "./doubles.ts";
import { OVERCALLERS_REBIDS } from "./overcallers-rebids.ts";
import { OVERCALLS } from "./overcalls.ts";
import { PENALTY_DOUBLES } from "./penalty-doubles.ts";
import { TWO_SUITERS } from "./two-suiters.ts";

export const whenTheyOpen = (_card: ConventionCard): Conventions => [
  TWO_SUITERS,
  BALANCING,
  OVERCALLS,
  AGAINST_PRE_EMPTS,
];

export const afterWeEnter = (_card: ConventionCard): Conventions => [
  COMPETING,
  ADVANCES,
  OVERCALLERS_REBIDS,
  DOUBLES,
  DOUBLERS_REBIDS,
  PENALTY_DOUBLES,
];
