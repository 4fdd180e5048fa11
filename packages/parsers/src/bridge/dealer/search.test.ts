import { unwrap } from "@parlor/core";
import { checkDeal } from "@parlor/core/bridge";
import { expect, test, vi } from "vitest";
import { formatDeal } from "../notation/deal.ts";
import { findDeal } from "./search.ts";
import { carryOut, dice, script } from "./testing/scripts.ts";

const DEALS = 40_000;

/** Within four standard errors. */
function expectShare(preamble, event, share) {
  const { output } = carryOut(`${preamble} produce ${DEALS} action average ${event}`);
  expect(Math.abs(Number(output) - share)).toBeLessThan(
    4 * Math.sqrt((share * (1 - share)) / DEALS),
  );
}

test.each([
  ["shape(north, any 4432)", 0.2155],
  ["shape(west, any 4333)", 0.1054],
  ["hcp(east) == 10", 0.0941],
  ["aces(south) == 0", 0.3038],
  ["hascard(west, 2C)", 1 / 4],
  ["hascard(north, AS) && hascard(north, KS)", (13 * 12) / (52 * 51)],
])("%s has its textbook chance", (event, share) => {
  expectShare("", event, share);
});

test("five missing cards split 3-2 as often as the textbook says", () => {
  const ours = "predeal north SAKQJ, HAKQ, DAKQ, CAKQ south ST987, HJT9, DJT9, CJT9";
  expectShare(ours, "spades(east) == 2 || spades(west) == 2", 0.6783);
});

test("deals are equally likely when the condition looks at different hands on different deals", () => {
  // Of 52 * 51 placings of two cards, 13 * 13 suit each branch.
  const condition = `hascard(north, AS) ? hascard(east, KS) : hascard(west, AS) && hascard(south, KS)`;
  expectShare(condition, "hascard(north, AS)", 1 / 2);
});

test("a predealt length gives the same chances as the same condition would", () => {
  // East has no spades, so 13 of the 39 other cards, however many spades North holds.
  const lengths = "predeal spades(north) == 10, spades(east) == 0";
  expectShare(lengths, "hascard(east, AH)", 13 / 39);
  expectShare(lengths, "hascard(north, AS)", 10 / 13);
  // With no hearts in South, North's one other card is a heart 13 ways, and leaves South 27 cards;
  // or a minor 26 ways, and leaves 26. C(27, 13) is 27/14 of C(26, 13).
  const apart = "predeal spades(north) == 12, hearts(south) == 0";
  expectShare(apart, "hearts(north)", (13 * 27) / (13 * 27 + 26 * 14));
});

test("a deal is whole, and has its predealt cards and lengths", () => {
  const wanted = script(
    "predeal south SAQ, HK predeal spades(south) == 9 condition hcp(west) > 14",
  );
  const random = dice();
  for (let round = 0; round < 50; round++) {
    const deal = unwrap(findDeal(wanted, random));
    expect(checkDeal(deal).ok).toBe(true);
    expect(formatDeal(deal, "S")).toMatch(/^S:AK?Q\w{6,7}\.A?K/);
    expect(deal.S.filter((card) => card[0] === "S")).toHaveLength(9);
  }
});

test("the dice decide the deals, whether they are found one by one or in a run", () => {
  const text = "dealer north produce 3 condition hcp(south) >= 20";
  const random = dice();
  const found = [1, 2, 3].map(() => formatDeal(unwrap(findDeal(script(text), random))));
  expect(new Set(found).size).toBe(3);
  expect(carryOut(text).output.match(/N:[^"]+/g)).toEqual(found);
});

test("an impossible condition is given up", () => {
  expect(findDeal(script("hcp(south) > 37"), dice()).error).toContain("a million tries");
});

test("an impossible condition that calls the solver is given up sooner", () => {
  const countTricks = vi.fn(() => 13);
  const found = findDeal(
    script("aces(south) == 2 && tricks(south, clubs) > 13"),
    dice(),
    countTricks,
  );
  expect(found.error).toContain("solved 2,000 times");
  expect(countTricks).toHaveBeenCalledTimes(2000);
});
