import type { ConventionCard } from "@parlor/core/bridge";
import type { Conventions } from "../convention.ts";
import { ADVANCES } from "./advances.ts";
import { AGAINST_PRE_EMPTS } from "./against-pre-empts.ts";
import { BALANCING } from "./balancing.ts";
import { DOUBLERS_REBIDS } from "./doublers-rebids.ts";
import { DOUBLES } from "./doubles.ts";
import {
  AFTER_JUMP_OVERCALLS,
  STRONG_JUMP_OVERCALLS,
  WEAK_JUMP_OVERCALLS,
} from "./jump-overcalls.ts";
import { AGAINST_STRENGTH, LATE_ENTRIES } from "./late-entries.ts";
import { LATER_CALLS } from "./later-calls.ts";
import { MICHAELS, STRONG_CUE_BID } from "./michaels.ts";
import { OVERCALLERS_REBIDS } from "./overcallers-rebids.ts";
import { OVERCALLS } from "./overcalls.ts";
import { RESPONSIVE_DOUBLES } from "./responsive-doubles.ts";
import { TWO_SUITERS, UNUSUAL_NOTRUMP } from "./two-suiters.ts";

export const whenTheyOpen = (card: ConventionCard): Conventions => [
  card.michaels ? MICHAELS : STRONG_CUE_BID,
  card.unusualNotrump && UNUSUAL_NOTRUMP,
  (card.michaels || card.unusualNotrump) && TWO_SUITERS,
  AGAINST_STRENGTH,
  BALANCING,
  card.jumpOvercalls === "weak" ? WEAK_JUMP_OVERCALLS : STRONG_JUMP_OVERCALLS,
  OVERCALLS,
  AGAINST_PRE_EMPTS,
];

export const afterWeEnter = (card: ConventionCard): Conventions => [
  card.responsiveDoubles && RESPONSIVE_DOUBLES,
  ADVANCES,
  AFTER_JUMP_OVERCALLS,
  OVERCALLERS_REBIDS,
  DOUBLES,
  DOUBLERS_REBIDS,
  LATER_CALLS,
  LATE_ENTRIES,
];
