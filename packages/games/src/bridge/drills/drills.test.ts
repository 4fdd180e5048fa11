import { Bidder, SAYC } from "@parlor/bots/bridge";
import { pickUp, seeded, unwrap } from "@parlor/core";
import { partnerOf, rankOf, SEATS } from "@parlor/core/bridge";
import { seatsFrom } from "@parlor/core/bridge/internal";
import { findDeal, parseDealerScript } from "@parlor/parsers/bridge";
import { expect, test } from "vitest";
import { DRILLS } from "./drills.ts";

const DEALS_TO_A_SEAT = 10;

/** The auction up to the learner's first call, as the system bids it. */
const AUCTIONS = {
  "1nt": /^1NT$/,
  "1nt-responses": /^1NT P \w+$/,
  stayman: /^1NT P 2C$/,
  transfers: /^1NT P 2[DH]$/,
  "major-raises": /^1[HS] P [1-4]/,
  "weak-twos": /^2[DHS]$/,
  "strong-2c": /^2C$/,
  "pre-empts": /^3[CDHS]$/,
  overcalls: /^1[CDHS] [12][CDHS]$/,
  "takeout-doubles": /^1[CDHS] X$/,
  games: /^1\w+$/,
  slams: /^[123]\w+$/,
};

const bidder = new Bidder(SAYC);

function dealsOf(drill, seat) {
  const script = unwrap(parseDealerScript(drill.script(seat)));
  const dice = pickUp(seeded(seat));
  const deals = Array.from({ length: DEALS_TO_A_SEAT }, () => unwrap(findDeal(script, dice)));
  return { dealer: script.dealer, deals };
}

function auctionTo(learner, dealer, deal) {
  const seats = seatsFrom(dealer);
  const calls = [];
  for (const seat of seats.slice(0, seats.indexOf(learner) + 1))
    calls.push(bidder.choose(deal[seat], { dealer, calls: [...calls] }, "None").call);
  return calls.join(" ");
}

test.each(DRILLS)("$id brings about its auction on nine deals in ten, in every seat", (drill) => {
  const auctions = SEATS.flatMap((seat) => {
    const { dealer, deals } = dealsOf(drill, seat);
    return deals.map((deal) => auctionTo(seat, dealer, deal));
  });
  const strays = auctions.filter((auction) => !AUCTIONS[drill.id].test(auction));
  expect(strays.length, strays.join(", ")).toBeLessThanOrEqual(auctions.length / 10);
});

test.each([
  ["games", 26],
  ["slams", 33],
])("%s gives the learner's side at least %i points", (id, least) => {
  const drill = DRILLS.find((one) => one.id === id);
  for (const deal of dealsOf(drill, "E").deals) {
    const values = [...deal.E, ...deal[partnerOf("E")]].map(
      (card) => "JQKA".indexOf(rankOf(card)) + 1,
    );
    expect(values.reduce((sum, value) => sum + value)).toBeGreaterThanOrEqual(least);
  }
});
