import { readFileSync } from "node:fs";
import { Bidder, systemOf } from "parlor/bots/bridge";
import { unwrap } from "parlor/core";
import { boardOf, highCardPoints, SEATS, STANDARD_CARDS, STRAINS } from "parlor/core/bridge";
import { parseDeal } from "parlor/parsers/bridge";
import { expect, test } from "vitest";
import { holdingOf } from "../../packages/bots/src/bridge/bidding/hand/holding.ts";
import { swingOn } from "./match.ts";

// Seeded deals with their double-dummy tables, by seat and then strain. Each auction is how release
// a5b828f bid the stronger side's hands, with the other side silent.
const BOARDS = readFileSync(new URL("fixtures/boards.tsv", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .map((line, at) => {
    const [deal, table, auction] = line.split("\t");
    return {
      board: boardOf(at + 1, unwrap(parseDeal(deal))),
      calls: auction.split(" "),
      tricksIn: ({ declarer, strain }) =>
        Number.parseInt(table[5 * SEATS.indexOf(declarer) + STRAINS.indexOf(strain)], 16),
    };
  });

const both = (pair) => ({ NS: pair, EW: pair });
const withJudgement =
  (bidder) =>
  (...question) =>
    bidder.choose(...question).call;
const byRulesAlone = (bidder) => (hand, auction, vulnerable) =>
  bidder.turnAt(auction, vulnerable).choose(holdingOf(hand)).call;

async function impsABoard(boards, teamsFor) {
  let total = 0;
  for (const one of boards) total += (await swingOn(one.board, teamsFor(one), one.tricksIn)).imps;
  return total / boards.length;
}

// A match this short is good to about a quarter of an IMP, so these catch only a large loss.
test.each(Object.entries(STANDARD_CARDS))(
  "%s keeps up with the release, uncontested, by its rules alone",
  async (_, card) => {
    const ours = byRulesAlone(new Bidder(systemOf(card)));
    const pass = () => "P";
    const imps = await impsABoard(BOARDS, ({ board: { deal }, calls }) => {
      const team = (pair) =>
        highCardPoints([...deal.N, ...deal.S]) >= 20
          ? { NS: pair, EW: pass }
          : { NS: pass, EW: pair };
      return [team(ours), team((_hand, auction) => calls[auction.calls.length])];
    });
    expect(imps).toBeGreaterThan(-0.3);
  },
);

test("simulation beats the rules alone, with both sides bidding", async () => {
  const bidder = new Bidder(systemOf(STANDARD_CARDS.sayc), { strength: "novice" });
  const teams = [both(withJudgement(bidder)), both(byRulesAlone(bidder))];
  expect(await impsABoard(BOARDS.slice(0, 200), () => teams)).toBeGreaterThan(0.1);
});

test.each(Object.entries(STANDARD_CARDS))("%s gains by competing", async (_, card) => {
  const ours = byRulesAlone(new Bidder(systemOf(card)));
  const timid = (hand, auction, vulnerable) => {
    const isContested = auction.calls.some(
      (call, at) => call !== "P" && (auction.calls.length - at) % 2,
    );
    return isContested ? "P" : ours(hand, auction, vulnerable);
  };
  expect(await impsABoard(BOARDS, () => [both(ours), both(timid)])).toBeGreaterThan(1.2);
});
