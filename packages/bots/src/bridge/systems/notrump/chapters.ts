import type { ConventionCard } from "@parlor/core/bridge";
import type { Conventions } from "../convention.ts";
import { NOTRUMP } from "./notrump.ts";
import { NOTRUMP_CONTESTED } from "./notrump-contested.ts";
import { STAYMAN } from "./stayman.ts";
import { TRANSFERS } from "./transfers.ts";

export const afterNotrump = (_card: ConventionCard): Conventions => [
  NOTRUMP_CONTESTED,
  NOTRUMP,
  STAYMAN,
  TRANSFERS,
];
