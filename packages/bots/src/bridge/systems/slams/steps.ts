import type { Bid } from "@parlor/core/bridge";
import { BIDS } from "@parlor/core/bridge/internal";

/** The bids by which an opponent may get in the way of 4NT and leave room for the answers. */
export const OVERCALLS: readonly Bid[] = ["5C", "5D", "5H", "5S"];

/** The bid so many places above another. */
export const stepAbove = (bid: Bid, steps: number): Bid => BIDS[BIDS.indexOf(bid) + steps] ?? "7NT";
