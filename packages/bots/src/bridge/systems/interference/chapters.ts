import type { ConventionCard } from "@parlor/core/bridge";
import type { Conventions } from "../convention.ts";
import { afterInterference } from "./after-interference.ts";
import { AFTER_NEGATIVE_DOUBLES, answersToNegativeDoubles } from "./after-negative-doubles.ts";
import { CUE_BID_RAISES, JORDAN } from "./good-raises.ts";
import { INTERFERENCE } from "./interference.ts";
import { HIGH_NEGATIVE_DOUBLES, NEGATIVE_DOUBLES } from "./negative-doubles.ts";
import { openerCompetes } from "./opener-competes.ts";
import { OVER_DOUBLES } from "./over-doubles.ts";
import { REOPENING } from "./reopening.ts";
import { RESPONDER_COMPETES } from "./responder-competes.ts";
import { SUPPORT_DOUBLES } from "./support-doubles.ts";
import { WEAK_JUMP_SHIFTS } from "./weak-jump-shifts.ts";

export const rebidsInCompetition = (card: ConventionCard): Conventions => [
  card.supportDoubles && SUPPORT_DOUBLES,
  afterInterference(card),
];

export const whenTheyInterfere = (card: ConventionCard): Conventions => [
  card.jordan && JORDAN,
  OVER_DOUBLES,
  RESPONDER_COMPETES,
  INTERFERENCE,
  card.jumpShifts === "weak" && WEAK_JUMP_SHIFTS,
  card.base === "2/1" && CUE_BID_RAISES,
  card.negativeDoubles && NEGATIVE_DOUBLES,
  // The Yellow Card's stop at two spades.
  card.negativeDoubles && card.base !== "sayc" && HIGH_NEGATIVE_DOUBLES,
  card.negativeDoubles && answersToNegativeDoubles(card),
  card.negativeDoubles && AFTER_NEGATIVE_DOUBLES,
  REOPENING,
  openerCompetes(card),
];
