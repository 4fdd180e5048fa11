import type { Dice } from "@parlor/core";
import {
  type Contract,
  duplicateScore,
  isVulnerable,
  leftOf,
  rightOf,
  type Strain,
  sideOf,
  tricksNeeded,
} from "@parlor/core/bridge";
import type { Layout } from "../../layouts/layouts.ts";
import { estimateTricks, tricksWith } from "../../tricks/estimate.ts";
import { isGame } from "../auction/facts.ts";
import type { Facts } from "../auction/types.ts";
import { memo } from "../memo.ts";
import type { Ending } from "./rollout.ts";

/** The tricks on a layout are only estimated, so it is scored with so many amounts of luck. */
export const LUCKS = 5;

/** Our own later doubles are counted on less, since we shall not see the cards as a layout does. */
const OUR_DOUBLES = 0.5;

/** What an ending brings our side on one layout. */
export interface Outcome {
  /** From our worst luck to our best. */
  readonly scores: readonly number[];
  /** With how many of those amounts the contract is made. */
  readonly made: number;
}

/**
 * The rules double less than players do, who use their judgement. This is the chance of a double
 * that they left out: it grows with the undertricks, the defenders' points and the fight put up.
 */
function chanceOfDouble(
  { facts }: Ending,
  contract: Contract,
  layout: Layout,
  tricks: number,
): number {
  const { declarer, level } = contract;
  // The last to pass is always a defender.
  const { me, partner, lastBid } = facts;
  const isContested = me.actions.length + partner.actions.length > 0;
  const isGameBid = lastBid !== null && isGame(lastBid.bid);
  const undertricks = Math.max(-1.5, Math.min(3.5, tricksNeeded(contract) - tricks));
  const points = layout[leftOf(declarer)].hcp + layout[rightOf(declarer)].hcp;
  const height = isGameBid ? (isContested ? 1.6 : 0) : 0.7 * (level - 3) - 0.3;
  const odds = Math.exp(-3.9 + 1.1 * undertricks + 0.22 * (points - 18) + height);
  return odds / (1 + odds);
}

/** Scores endings on one layout, all with the same luck, for the player whose turn it is `now`. */
export function scorerFor(now: Facts, layout: Layout, dice: Dice): (ending: Ending) => Outcome {
  const estimates = memo((strain: Strain) => estimateTricks(layout, strain));
  const lucks = Array.from({ length: LUCKS }, (_, at) => ({
    cards: (at + dice.draw()) / LUCKS,
    double: dice.draw(),
  }));

  return memo((ending: Ending): Outcome => {
    const { contract } = ending;
    if (!contract) return { scores: lucks.map(() => 0), made: 0 };
    const side = sideOf(contract.declarer);
    const isOurs = side === sideOf(now.seat);
    const estimate = estimates(contract.strain)(contract.declarer);
    // Whether to double the bid that stands now is the very question, and is not left to chance.
    const isOpen = !contract.doubling && (isOurs || ending.facts.lastBid?.at !== now.lastBid?.at);
    const chance = isOpen
      ? (isOurs ? 1 : OUR_DOUBLES) * chanceOfDouble(ending, contract, layout, estimate.mean)
      : 0;
    const vulnerable = isVulnerable(now.vulnerable, side);
    let made = 0;
    const scores = lucks.map(({ cards, double }) => {
      const tricks = tricksWith(estimate, isOurs ? cards : 1 - cards);
      const bid: Contract = double < chance ? { ...contract, doubling: "X" } : contract;
      const score = duplicateScore(bid, tricks, vulnerable);
      made += Number(score > 0);
      return isOurs ? score : -score;
    });
    return { scores, made };
  });
}
