import { describe, expect, test } from "vitest";
import { Bidder } from "../bidding/bidder.ts";
import { holdingOf } from "../bidding/hand/holding.ts";
import { systemOf } from "../systems/system-of.ts";

export const handOf = (text) =>
  text.split(".").flatMap((ranks, suit) => [...ranks].map((rank) => "SHDC"[suit] + rank));

/** `-` is a pass. */
export const auctionOf = (calls, dealer = "N") => ({
  dealer,
  calls: calls.replaceAll("-", "P").split(" ").filter(Boolean),
});

/**
 * Tests a card's rules on groups of `[auction, hand, call]`. North deals, nobody is vulnerable, and
 * both sides play the card.
 */
export function testProblems(card, groups) {
  const bidder = new Bidder(systemOf(card));
  describe.each(Object.entries(groups))("%s", (_, problems) => {
    test.each(problems)("after '%s', %s calls %s", (calls, hand, call) => {
      expect(handOf(hand)).toHaveLength(13);
      const turn = bidder.turnAt(auctionOf(calls), "None");
      expect(turn.choose(holdingOf(handOf(hand))).call).toBe(call);
    });
  });
}

/** Tests that North and South bid `[north, south, auction]` by a card's rules, with nobody else bidding. */
export function testAuctions(card, groups) {
  const bidder = new Bidder(systemOf(card));
  describe.each(Object.entries(groups))("%s", (_, auctions) => {
    test.each(auctions)("%s opposite %s bids %s", (north, south, expected) => {
      expect(new Set([north, south].flatMap(handOf)).size).toBe(26);
      const made = [];
      while (made.length < 2 || made.at(-1) !== "P") {
        const turn = bidder.turnAt(auctionOf(made.map((call) => `${call} -`).join(" ")), "None");
        made.push(turn.choose(holdingOf(handOf(made.length % 2 ? south : north))).call);
      }
      expect(made.slice(0, -1).join(" ")).toBe(expected.replaceAll("-", "P"));
    });
  });
}
