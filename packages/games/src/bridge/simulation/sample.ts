import { type Deal, isAuctionOver } from "@parlor/core/bridge";
import { type BoardRecord, recordOfBoard } from "@parlor/parsers/bridge";
import type { Question } from "./questions/question.ts";

/** A layout as a board with the auction so far, ready to be written. */
export function recordOfLayout(
  { auction, vulnerable }: Question,
  deal: Deal,
  number: number,
): BoardRecord {
  const { dealer } = auction;
  const calls = auction.calls.map((call) => ({ call }));
  const recorded = { dealer, calls, notes: [], isAwaiting: !isAuctionOver(auction) };
  return {
    ...recordOfBoard({ number, dealer, vulnerable, deal }),
    auction: calls.length > 0 ? recorded : null,
  };
}
