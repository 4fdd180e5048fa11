import type { ConventionCard } from "@parlor/core/bridge";
import type { Convention, Conventions } from "../convention.ts";
import { ANSWERS } from "./answers.ts";
import { COMPETING } from "./competing.ts";
import { DOUBLED, ESCAPE_BY_REDOUBLE, NATURAL_ESCAPES } from "./doubled.ts";
import { LEBENSOHL } from "./lebensohl.ts";
import { MINOR_RELAY, STRONG_MINORS } from "./minors.ts";
import { NEGATIVE_DOUBLES, OVERCALLED } from "./overcalled.ts";
import { RESPONSES } from "./responses.ts";
import { INVITING_MAJORS, SPADE_INVITATION, WEAK_MAJORS, WEAK_MINORS } from "./standard-english.ts";
import { SMOLEN, STAYMAN } from "./stayman.ts";
import { STAYMAN_BEFORE_TEXAS, TEXAS, TEXAS_REBIDS, TRANSFER_SPLINTERS } from "./texas.ts";
import { TRANSFERS } from "./transfers.ts";

/** The least that a strong notrump promises. */
const STRONG = 14;

const without = (title: string, id: string): Convention => ({
  title,
  replaces: { [id]: [] },
  sections: [],
});

/** Each amends only what those before it have left, so the order matters. */
export function afterNotrump(card: ConventionCard): Conventions {
  const isAcol = card.base === "acol";
  const hasRelay = card.transfers && !isAcol;
  const isSystemOnWhenDoubled = hasRelay && card.notrump.min >= STRONG;
  return [
    DOUBLED,
    isSystemOnWhenDoubled ? ESCAPE_BY_REDOUBLE : NATURAL_ESCAPES,
    RESPONSES,
    card.stayman && isAcol && WEAK_MINORS,
    card.stayman && isAcol && !card.transfers && INVITING_MAJORS,
    card.texas && card.stayman && STAYMAN_BEFORE_TEXAS,
    card.stayman && STAYMAN,
    card.stayman && isAcol && WEAK_MAJORS,
    card.stayman && hasRelay && STRONG_MINORS,
    card.smolen && SMOLEN,
    card.texas && card.splinters && TRANSFER_SPLINTERS,
    card.texas && TEXAS_REBIDS,
    card.transfers && TRANSFERS,
    hasRelay && MINOR_RELAY,
    card.transfers && isAcol && SPADE_INVITATION,
    card.texas && TEXAS,
    OVERCALLED,
    card.lebensohl && LEBENSOHL,
    card.base === "2/1" && card.negativeDoubles && NEGATIVE_DOUBLES,
    ANSWERS,
    COMPETING,
    !card.gerber && without("No Gerber", "notrump-gerber"),
    card.blackwood === "none" && without("No Blackwood", "notrump-blackwood"),
  ];
}
