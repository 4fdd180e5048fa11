import { type Call, isBid, strainOf } from "@parlor/core/bridge";
import { isGame } from "../auction/facts.ts";
import type { Facts } from "../auction/types.ts";
import type { RuleMatch } from "../rule-matches.ts";
import { isPenaltyDouble, isPlacing } from "./call-kinds.ts";

// Imagined players go by the rules alone, and real ones do better, so a simulated gain is partly an
// illusion. These are the IMPs a board that a call must gain, by how much of one it tends to be.

const MARGINS = {
  overJudgement: 0.5,
  overChapter: 0.8,
  // The rest are added to one of those.
  overChapterInCompetition: 0.4,
  afterUnknownCall: 0.7,
  pullingPartnersDouble: 2,
  sellingOut: 0.7,
  penaltyDouble: 0.6,
  endingTheSearch: 0.4,
  endingTheSearchInCompetition: 1.1,
  overTheirGame: 1.2,
  describing: 0.3,
  describingAnotherSuit: 0.5,
} as const;

/** With the opponents silent and both hands partly told, the imagined auctions are nearly the real ones. */
const SHARE_WHEN_UNCONTESTED = 0.4;

const isContested = ({ left, right }: Facts): boolean =>
  left.actions.length + right.actions.length > 0;

const isSameStrain = (one: Call, other: Call): boolean =>
  isBid(one) && isBid(other) && strainOf(one) === strainOf(other);

function marginOfPosition(chosen: RuleMatch | undefined, facts: Facts): number {
  const { partner, lastBid, isOurContract } = facts;
  const isChapter = chosen?.source === "chapter";
  const isDoubled = !isOurContract && lastBid?.doubling === "X" && !partner.last?.force;
  return (
    (isChapter ? MARGINS.overChapter : MARGINS.overJudgement) +
    (isChapter && isContested(facts) ? MARGINS.overChapterInCompetition : 0) +
    (isDoubled ? MARGINS.pullingPartnersDouble : 0)
  );
}

function marginOfCall(
  match: RuleMatch | null,
  chosen: RuleMatch | undefined,
  facts: Facts,
): number {
  const { lastBid, isOurContract } = facts;
  if (!match || match.call === "P") return isOurContract ? 0 : MARGINS.sellingOut;
  if (isPenaltyDouble(match)) return MARGINS.penaltyDouble;
  const isFromBid = chosen !== undefined && isBid(chosen.call);
  if (!isPlacing(match)) {
    const isAnotherSuit = isFromBid && !isSameStrain(match.call, chosen.call);
    return MARGINS.describing + (isAnotherSuit ? MARGINS.describingAnotherSuit : 0);
  }
  const ending = isContested(facts)
    ? MARGINS.endingTheSearchInCompetition
    : MARGINS.endingTheSearch;
  return (
    (isFromBid && !isPlacing(chosen) ? ending : 0) +
    (!isOurContract && lastBid && isGame(lastBid.bid) ? MARGINS.overTheirGame : 0)
  );
}

/** What a call must gain over the one `chosen` by the rules. `null` is a pass that no rule speaks of. */
export function marginOf(
  match: RuleMatch | null,
  chosen: RuleMatch | undefined,
  facts: Facts,
): number {
  const share = !isContested(facts) && facts.me.actions.length > 0 ? SHARE_WHEN_UNCONTESTED : 1;
  const doubt = facts.readings.some(({ isGuess }) => isGuess) ? MARGINS.afterUnknownCall : 0;
  return doubt + share * (marginOfPosition(chosen, facts) + marginOfCall(match, chosen, facts));
}
