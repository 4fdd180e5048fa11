import { type BySeat, leftOf, partnerOf, SEATS, type Seat, type Strain } from "@parlor/core/bridge";
import { HAND_SIZE } from "@parlor/core/bridge/internal";
import { ACE, type Holding, sumOver } from "../bidding/hand/holding.ts";
import { lazy } from "../bidding/memo.ts";
import { estimateIn, newActivity, runNetwork, type TrickEstimate } from "./network.ts";
import { WEIGHTS } from "./weights.ts";

const weights = lazy(() =>
  Float32Array.from(WEIGHTS.trim().split(/\s+/), (word) => Number(word) / 100),
);
const activity = lazy(newActivity);

export interface Estimate extends TrickEstimate {
  /** However lucky declarer is, the defenders will cash their aces. */
  readonly most: number;
}

function acesToLose(hands: BySeat<Holding>, strain: Strain, declarer: Seat): number {
  const pair = [hands[declarer], hands[partnerOf(declarer)]];
  const leader = hands[leftOf(declarer)];
  return sumOver((suit) => {
    if (pair.some(({ cards }) => cards[suit] & ACE)) return 0;
    const isRuffed = strain !== "NT" && pair.some(({ lengths }) => lengths[suit] === 0);
    return Number(suit === strain || (!isRuffed && leader.lengths[suit] > 0));
  });
}

/** Gives what a declarer would take double dummy. It is a thousand times quicker than solving. */
export function estimateTricks(
  hands: BySeat<Holding>,
  strain: Strain,
): (declarer: Seat) => Estimate {
  const { N, E, S, W } = hands;
  const outputs = [...runNetwork(weights(), [N, E, S, W], strain, activity())];
  return (declarer) => {
    const { mean, spread } = estimateIn(outputs, SEATS.indexOf(declarer));
    return { mean, spread, most: HAND_SIZE - acesToLose(hands, strain, declarer) };
  };
}

/** The tricks with so much luck: 0 is the least, and 1 the most. */
export function tricksWith({ mean, spread, most }: Estimate, luck: number): number {
  const tricks = Math.round(mean + spread * Math.log(luck / (1 - luck)));
  return Math.max(0, Math.min(most, tricks));
}
