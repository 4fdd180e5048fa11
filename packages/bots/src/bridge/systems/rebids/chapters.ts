import type { ConventionCard } from "@parlor/core/bridge";
import type { Conventions } from "../convention.ts";
import { FOURTH_SUIT } from "./fourth-suit.ts";
import { INVITATIONS } from "./invitations.ts";
import { LATER_BIDS } from "./later-bids.ts";
import { NOTRUMP_REBID } from "./notrump-rebid.ts";
import { OPENER_CONTINUES } from "./opener-continues.ts";
import { REBIDS } from "./rebids.ts";
import { REVERSES } from "./reverses.ts";
import { THIRD_CALLS } from "./third-calls.ts";

export const openersRebids = (_card: ConventionCard): Conventions => [REBIDS];

export const laterCalls = (_card: ConventionCard): Conventions => [
  REVERSES,
  INVITATIONS,
  OPENER_CONTINUES,
  FOURTH_SUIT,
  THIRD_CALLS,
  NOTRUMP_REBID,
  LATER_BIDS,
];
