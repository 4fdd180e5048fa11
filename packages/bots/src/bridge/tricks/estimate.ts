import { type BySeat, bySeat, SEATS, type Strain } from "@parlor/core/bridge";
import { HAND_SIZE } from "@parlor/core/bridge/internal";
import type { Holding } from "../bidding/hand/holding.ts";
import { lazy } from "../bidding/memo.ts";
import { estimateIn, newActivity, runNetwork, type TrickEstimate } from "./network.ts";
import { WEIGHTS } from "./weights.ts";

const weights = lazy(() =>
  Float32Array.from(WEIGHTS.trim().split(/\s+/), (word) => Number(word) / 100),
);
const activity = lazy(newActivity);

/** What each declarer would take double dummy. It is a thousand times quicker than solving. */
export function estimateTricks(
  { N, E, S, W }: BySeat<Holding>,
  strain: Strain,
): BySeat<TrickEstimate> {
  const outputs = runNetwork(weights(), [N, E, S, W], strain, activity());
  return bySeat((seat) => estimateIn(outputs, SEATS.indexOf(seat)));
}

/** The tricks with so much luck: 0 is the least, and 1 the most. */
export function tricksWith({ mean, spread }: TrickEstimate, luck: number): number {
  const tricks = Math.round(mean + spread * Math.log(luck / (1 - luck)));
  return Math.max(0, Math.min(HAND_SIZE, tricks));
}
