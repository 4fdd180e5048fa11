import { type Auction, isBid, levelOf } from "parlor/core/bridge";
import { isGame } from "../../packages/bots/dist/bridge/bidding/auction/facts.js";
import type { Swing } from "./match.ts";

const HEIGHTS = ["part-score", "game", "slam"];

function heightOf({ calls }: Auction): number {
  const bid = calls.findLast(isBid);
  if (!bid) return 0;
  return levelOf(bid) >= 6 ? 2 : Number(isGame(bid));
}

const isContested = ({ calls }: Auction): boolean =>
  new Set(calls.flatMap((call, at) => (call === "P" ? [] : at % 2))).size === 2;

/** By whether both sides bid at either table, and by the higher of the two contracts. */
export const kindOf = ({ auctions }: Swing): string =>
  `${auctions.some(isContested) ? "Contested" : "Uncontested"}, to a ${HEIGHTS[Math.max(...auctions.map(heightOf))]}`;
