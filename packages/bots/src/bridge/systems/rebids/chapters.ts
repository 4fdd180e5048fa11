import type { ConventionCard } from "@parlor/core/bridge";
import type { Conventions } from "../convention.ts";
import { AFTER_ONE_NOTRUMP } from "./after-one-notrump.ts";
import { AFTER_FOURTH_SUIT } from "./fourth-suit.ts";
import { FOURTH_SUIT_FOR_A_ROUND, FOURTH_SUIT_TO_GAME } from "./fourth-suit-forcing.ts";
import { GAME_FORCES } from "./game-forces.ts";
import { INVITATIONS } from "./invitations.ts";
import { LATER_BIDS } from "./later-bids.ts";
import { newMinorForcing } from "./new-minor.ts";
import { handsWithoutRebid, notrumpLadder } from "./notrump-ladder.ts";
import { NOTRUMP_REBID } from "./notrump-rebid.ts";
import { OPENER_CONTINUES } from "./opener-continues.ts";
import { rebids } from "./rebids.ts";
import { REVERSES } from "./reverses.ts";
import { THIRD_CALLS } from "./third-calls.ts";

export const openersRebids = (card: ConventionCard): Conventions => [
  handsWithoutRebid(card),
  rebids(notrumpLadder(card)),
];

export const laterCalls = (card: ConventionCard): Conventions => [
  card.newMinorForcing && newMinorForcing(notrumpLadder(card)),
  GAME_FORCES,
  REVERSES,
  INVITATIONS,
  AFTER_ONE_NOTRUMP,
  OPENER_CONTINUES,
  card.fourthSuit === "round" && FOURTH_SUIT_FOR_A_ROUND,
  card.fourthSuit === "game" && FOURTH_SUIT_TO_GAME,
  card.fourthSuit !== "natural" && AFTER_FOURTH_SUIT,
  THIRD_CALLS,
  NOTRUMP_REBID,
  LATER_BIDS,
];
