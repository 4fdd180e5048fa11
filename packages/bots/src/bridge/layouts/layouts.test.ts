import { pickUp, seeded } from "@parlor/core";
import { SEATS, SUITS } from "@parlor/core/bridge";
import { expect, test } from "vitest";
import { holdingOf } from "../bidding/hand/holding.ts";
import { turnFinder } from "../bidding/turn-finder.ts";
import { SAYC } from "../systems/system-of.ts";
import { auctionOf, handOf } from "../testing/problems.ts";
import { layoutDrawer } from "./layouts.ts";

function layoutsFor(hand, calls, count) {
  const turn = turnFinder(SAYC)(auctionOf(calls), "None");
  const draw = layoutDrawer(turn, holdingOf(handOf(hand)), pickUp(seeded("layouts")));
  return Array.from({ length: count }, draw);
}

const shareOf = (layouts, test) => layouts.filter(test).length / layouts.length;

function expectWholePacks(layouts) {
  for (const layout of layouts) {
    const hands = SEATS.map((seat) => layout[seat]);
    expect(hands.map(({ pattern }) => pattern.reduce((a, b) => a + b))).toEqual([13, 13, 13, 13]);
    expect(SUITS.map((suit) => hands.reduce((all, { cards }) => all | cards[suit], 0))).toEqual(
      SUITS.map(() => 2 ** 13 - 1),
    );
  }
}

test("before anyone has called, the cards lie as a fair deal would have them", () => {
  const layouts = layoutsFor("AKQJT987.32.32.2", "", 4000);
  expectWholePacks(layouts.slice(0, 100));
  // Of five missing spades, one hand has none with a chance of C(26,5) / C(39,5).
  expect(shareOf(layouts, ({ S }) => S.lengths.S === 0)).toBeCloseTo(65780 / 575757, 1.5);
  for (const seat of ["E", "S", "W"])
    expect(shareOf(layouts, (layout) => layout[seat].cards.H & 1)).toBeCloseTo(1 / 3, 1.3);
});

test("a promise with an 'or' in it is kept", () => {
  const layouts = layoutsFor("K84.A96.Q752.J63", "1H 2H", 200);
  expectWholePacks(layouts);
  const isTwoSuited = ({ E: { lengths } }) => lengths.S >= 5 && Math.max(lengths.D, lengths.C) >= 5;
  expect(shareOf(layouts, isTwoSuited)).toBeGreaterThan(0.85);
  expect(shareOf(layouts, ({ E }) => E.lengths.C >= 5)).toBeGreaterThan(0.3);
  expect(shareOf(layouts, ({ E }) => E.lengths.D >= 5)).toBeGreaterThan(0.15);
});

test("what a player did not bid counts too", () => {
  const layouts = layoutsFor("K84.A96.Q752.J63", "1C - 1NT", 200);
  expect(shareOf(layouts, ({ S }) => S.lengths.H < 4 && S.lengths.S < 4)).toBeGreaterThan(0.8);
});

test("calls that cannot all be true still give layouts", () => {
  expectWholePacks(layoutsFor("AKQJT987.AK.AK.A", "1S - 2NT", 5));
});
