import { type Call, isBid, type Suit, strainOf } from "@parlor/core/bridge";
import { isIn, isMajor } from "../hand/suit-set.ts";
import { isGame } from "./facts.ts";
import { shownFit } from "./partnership.ts";
import type { Facts, LastBid } from "./types.ts";

// When a player may not pass. These hold under every system.

export const isInGame = ({ me, partner }: Facts): boolean => me.hasBidGame || partner.hasBidGame;

export const isGameForced = (facts: Facts): boolean =>
  (facts.me.hasForcedGame || facts.partner.hasForcedGame) && !isInGame(facts);

/** Whether a pass would end the auction. */
export const isLastToCall = ({ readings, partner, right }: Facts): boolean =>
  readings.length >= 3 && partner.last?.call === "P" && right.last?.call === "P";

/** The suit that a rule has set as trumps or, failing that, a fit that both partners have bid. */
export const raisedSuit = ({ trumps, agreed, me, partner }: Facts): Suit | null =>
  trumps ?? (agreed && isIn(me.long & partner.long, agreed) ? agreed : null);

/** With a suit agreed, a new suit is never the contract. */
export function isNewSuitAfterAgreement(facts: Facts, call: Call): boolean {
  const { me, partner } = facts;
  const trumps = raisedSuit(facts);
  if (!trumps || !isBid(call)) return false;
  const strain = strainOf(call);
  return strain !== "NT" && strain !== trumps && !isIn(me.shown | partner.shown, strain);
}

/** Once a major is agreed, even a suit bid earlier is a place to play only as a second fit. */
function isSideSuit(facts: Facts, { bid, level, strain, isNewSuit }: LastBid): boolean {
  const trumps = raisedSuit(facts);
  if (!trumps || strain === "NT" || strain === trumps) return false;
  if (isNewSuit) return true;
  const isChoice = level >= 6 || (isMajor(strain) && level === 4);
  return isMajor(trumps) && !isChoice && !(isGame(bid) && shownFit(facts, strain) >= 8);
}

/** Whether our last bid is no place to play. A reply to Blackwood that falls in trumps is one. */
function isStranded(facts: Facts): boolean {
  const { lastBid, isOurContract, partner, agreed } = facts;
  if (!lastBid || !isOurContract) return false;
  const { reading, strain } = lastBid;
  if (!reading.isArtificial) return isSideSuit(facts, lastBid);
  // Partner has offered the choice, and `isAskedToBid` sees to it.
  if (reading.force === "takeout" && reading === partner.last) return false;
  return strain !== agreed || reading.force === "round";
}

/** Whether a pass would break faith with partner. */
export function isForced(facts: Facts): boolean {
  const { lastBid, isOurContract, partner, right } = facts;
  if (right.last?.call !== "P" || !lastBid) return false;
  if (partner.last?.force === "round" || isStranded(facts)) return true;
  const isDefendingDoubled = !isOurContract && lastBid.doubling !== "";
  return isGameForced(facts) && !isDefendingDoubled && lastBid.level < 5;
}

/** Partner's takeout call has come round unanswered, or an artificial one has been doubled. */
export function isAskedToBid(facts: Facts): boolean {
  const { partner, right, lastBid } = facts;
  if (right.last?.call === "P") return partner.last?.force === "takeout";
  return right.last?.call === "X" && lastBid?.reading === partner.last && isStranded(facts);
}
