import type { Contract } from "@parlor/core/bridge";
import type { Holding } from "../bidding/hand/holding.ts";

/** The fewest points that a side usually has for each level, from the first. */
const POINTS = {
  notrump: [19, 22, 24, 25, 27, 31, 34],
  suit: [17, 18, 20, 22, 23, 27, 30],
} as const;
const FIT = 8;
/** For each point or trump short of that, as natural logarithms. */
const A_POINT_SHORT = 0.6;
const A_TRUMP_SHORT = 2;

/** How well two hands suit a contract that was set with no auction, from 0 to 1. */
export function fitToContract(
  { level, strain }: Contract,
  declarer: Holding,
  dummy: Holding,
): number {
  const usual = POINTS[strain === "NT" ? "notrump" : "suit"][level - 1] ?? 0;
  const points = Math.max(0, usual - declarer.hcp - dummy.hcp);
  const trumps =
    strain === "NT" ? 0 : Math.max(0, FIT - declarer.lengths[strain] - dummy.lengths[strain]);
  return Math.exp(-A_POINT_SHORT * points - A_TRUMP_SHORT * trumps);
}
