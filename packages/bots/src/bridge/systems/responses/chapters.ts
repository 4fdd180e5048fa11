import type { ConventionCard } from "@parlor/core/bridge";
import type { Conventions } from "../convention.ts";
import { notrumpLadder } from "../rebids/notrump-ladder.ts";
import { twoOverOne } from "../two-over-one/two-over-one.ts";
import { AFTER_TWO_LEVEL } from "./after-two-level.ts";
import { DRURY } from "./drury.ts";
import { FORCING_NOTRUMP } from "./forcing-notrump.ts";
import { invertedMinors } from "./inverted-minors.ts";
import { AFTER_JACOBY, jacobyResponse } from "./jacoby-raise.ts";
import { STRONG_JUMP_SHIFTS, WEAK_JUMP_SHIFTS } from "./jump-shifts.ts";
import { MINOR_RAISES } from "./minor-raises.ts";
import { NOTRUMP_RESPONSES } from "./notrump-responses.ts";
import { RAISES } from "./raises.ts";
import { RESPONSES } from "./responses.ts";
import { oppositeShortSuits } from "./short-suits.ts";
import { SPLINTERS, SPLINTERS_AFTER_TWO_LEVEL } from "./splinters.ts";
import { twoLevelRebids } from "./two-level-responses.ts";

export const afterArtificialRaises = (card: ConventionCard): Conventions => [
  card.jacoby2NT && AFTER_JACOBY,
  card.splinters && SPLINTERS_AFTER_TWO_LEVEL,
  (card.jacoby2NT || card.splinters) && oppositeShortSuits(card.blackwood),
];

/** A base's amendments come before the switches', which may amend them in turn. */
export const responses = (card: ConventionCard): Conventions => [
  card.jumpShifts === "strong" ? STRONG_JUMP_SHIFTS : WEAK_JUMP_SHIFTS,
  card.splinters && SPLINTERS,
  card.drury && DRURY,
  RESPONSES,
  card.base === "2/1" && twoOverOne(notrumpLadder(card)),
  card.jacoby2NT && jacobyResponse(card.base),
  card.forcingNotrump && FORCING_NOTRUMP,
  card.invertedMinors && invertedMinors(notrumpLadder(card)),
];

export const afterRaisesAndTwoLevelResponses = (card: ConventionCard): Conventions => [
  NOTRUMP_RESPONSES,
  RAISES,
  MINOR_RAISES,
  twoLevelRebids(notrumpLadder(card)),
  AFTER_TWO_LEVEL,
];
