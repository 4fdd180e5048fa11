import { type Call, isBid, legalCalls, levelOf, strainOf } from "@parlor/core/bridge";
import { isNewSuitAfterAgreement } from "./auction/obligations.ts";
import type { Facts, Reading } from "./auction/types.ts";
import type { Holding } from "./hand/holding.ts";
import { isIn, suitsIn } from "./hand/suit-set.ts";
import { hasStopper } from "./hand/valuation.ts";

/** What a level costs, in trumps. */
const COST_OF_A_LEVEL = 1.2;
/** Partner usually has a card or two more than promised in a suit never bid. */
const LIKELY_LENGTH = 1.5;
const AGREED_LENGTH = 5;
const MISLEADING = 10;
/** No more bids than these are worth weighing: two levels of each strain. */
const MOST_WEIGHED = 10;

/** The cheapest tolerable bid, for a hand that fits no rule and may not pass. */
export function lastResort(facts: Facts, readingOf: (call: Call) => Reading, hand: Holding): Call {
  const { auction, partner, theirSuits } = facts;

  function worth(call: Call): number {
    if (!isBid(call)) return Number.NEGATIVE_INFINITY;
    const strain = strainOf(call);
    const isMisleading = readingOf(call).isArtificial || isNewSuitAfterAgreement(facts, call);
    const cost = COST_OF_A_LEVEL * levelOf(call) + (isMisleading ? MISLEADING : 0);
    if (strain === "NT") {
      const isStopped = suitsIn(theirSuits).every((suit) => hasStopper(hand, suit));
      return (isStopped && levelOf(call) <= 3 ? 7.2 : 4) - cost;
    }
    const likely = strain === facts.trumps ? AGREED_LENGTH : LIKELY_LENGTH;
    const partners = Math.max(partner.lengths[strain].min, likely);
    return hand.lengths[strain] + partners - cost - (isIn(theirSuits, strain) ? 4 : 0);
  }

  const bids: Call[] = legalCalls(auction).filter(isBid).slice(0, MOST_WEIGHED);
  return bids.reduce((best, call) => (worth(call) > worth(best) ? call : best), "P");
}
