import { type Call, isBid, legalCalls, levelOf, strainOf } from "@parlor/core/bridge";
import { isTheirs, partnersPicture, theirSuits } from "./auction-facts.ts";
import type { Holding } from "./holding.ts";
import { lengthIn } from "./picture.ts";
import type { Turn } from "./types.ts";
import { hasStopper } from "./valuation.ts";

/** What a level costs, in trumps. */
const COST_OF_A_LEVEL = 1.2;
/** Partner usually has a card or two more than promised in a suit never bid. */
const LIKELY_LENGTH = 1.5;

/** The cheapest tolerable bid, for a hand that fits no rule and may not pass. */
export function lastResort({ scene, meaningOf }: Turn, hand: Holding): Call {
  const isMisleading = (call: Call): boolean => meaningOf(call).isArtificial;

  function worth(call: Call): number {
    if (!isBid(call)) return Number.NEGATIVE_INFINITY;
    const strain = strainOf(call);
    const cost = COST_OF_A_LEVEL * levelOf(call) + (isMisleading(call) ? 10 : 0);
    if (strain === "NT") {
      const isStopped = theirSuits(scene).every((suit) => hasStopper(hand, suit));
      return (isStopped && levelOf(call) <= 3 ? 7.2 : 4) - cost;
    }
    const partners = Math.max(lengthIn(partnersPicture(scene), strain).min, LIKELY_LENGTH);
    return hand.lengths[strain] + partners - cost - (isTheirs(scene, strain) ? 4 : 0);
  }

  return legalCalls(scene.auction).reduce((best, call) =>
    worth(call) > worth(best) ? call : best,
  );
}
