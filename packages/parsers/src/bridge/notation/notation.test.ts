import { pickUp, seeded } from "@parlor/core";
import { SEATS, shuffleDeal } from "@parlor/core/bridge";
import fc from "fast-check";
import { expect, test } from "vitest";
import { HANDS } from "../testing/samples.ts";
import { formatContract, parseContract } from "./contract.ts";
import { formatDeal, parseDeal, parsePartialDeal } from "./deal.ts";
import { formatHand, parseHand } from "./hand.ts";
import { explainRefusal } from "./names.ts";
import { parseCall, parseCard } from "./spelling.ts";

test.each([
  "AT5..AKQ9872.A97",
  "a105.-.akq9872.a97",
  "5TA..2789QKA.79A.",
  "SAT5HDAKQ9872CA97",
  "♠A 10 5 ♥— ♦AKQ9872 ♣️A97",
  "ca97 sat5 dakq9872",
  "SAT5.H.DAKQ9872.CA97",
])("the hand %s", (text) => expect(formatHand(parseHand(text).value)).toBe("AT5..AKQ9872.A97"));

test.each([
  ["A5.63.AKQ987.A9732", "the hand has 15 cards, not 13", 1],
  ["AA.63.AKQ987.A97", "the spade ace is there twice", 1],
  ["A5.6Z.AKQ987.A97", 'but found "Z"', 5],
  ["A5.63.AKQ987", "four suits", 1],
  ["A5.63.AKQ987.A9.7", "no more than four suits", 17],
])("the hand %s is refused", (text, cause, column) => {
  expect(parseHand(text).error).toMatchObject({ column, message: expect.stringContaining(cause) });
});

test.each([
  HANDS.slice(2),
  HANDS.toLowerCase().replaceAll(" ", "   "),
  "W:QJT98..AKQ.AKQJT 432.AKT9.J65.987 76.876543.432.65 AK5.QJ2.T987.432",
  "♠432 ♥AKT9 ♦J65 ♣987 ♠76 ♥876543 ♦432 ♣65 ♠AK5 ♥QJ2 ♦T987 ♣432 ♠QJT98 ♥- ♦AKQ ♣AKQJT",
])("the deal %s", (text) => {
  expect(formatDeal(parseDeal(text).value)).toBe(HANDS);
});

test.each([
  [HANDS.replace("432.AKT9", "A32.AKT9"), "the spade ace is in both North and South"],
  [HANDS.replace("432.AKT9.J65.987", "A5.63.AKQ987.A9732"), "North has 15 cards, not 13"],
  [HANDS.replace("76.", "7."), "East has 12 cards, not 13"],
  [HANDS.replace(/ \S+$/, ""), "but this has 3"],
  [HANDS.replace(/\S+$/, "-"), "West's hand is not known"],
])("the deal %s is refused", (text, cause) => {
  expect(parseDeal(text).error.message).toContain(cause);
});

test("calls and cards are read as people type them", () => {
  expect(
    ["1n", "pass", "dbl", "Rdbl", "4♠", "3 NT", "2 hearts"].map((text) => parseCall(text).value),
  ).toEqual(["1NT", "P", "X", "XX", "4S", "3NT", "2H"]);
  expect(["sa", "AS", "♠A", "h10", "10♦", "2c"].map((text) => parseCard(text).value)).toEqual([
    "SA",
    "SA",
    "SA",
    "HT",
    "DT",
    "C2",
  ]);
  expect([parseCall("8S").ok, parseCard("S1").ok]).toEqual([false, false]);
});

test.each([
  ["4Sx+1", "4SX", null, 11],
  ["3n=", "3NT", null, 9],
  ["4SWx-4", "4SX", "W", 6],
  ["1NN-3", "1NT", "N", 4],
  ["4♥ by South, down 2", "4H", "S", 8],
  ["6DR", "6DXX", null, null],
  ["3NT 10", "3NT", null, 10],
  ["PASS", "Pass", null, null],
])("the contract %s", (text, ...expected) => {
  const { contract, declarer, tricks } = parseContract(text).value;
  expect([formatContract(contract), declarer, tricks]).toEqual(expected);
});

test.each(["7S+1", "1C-8", "8S", "4", "4Sxxx", "4S+"])("the contract %s is refused", (text) => {
  expect(parseContract(text).ok).toBe(false);
});

test("a refusal says why", () => {
  expect(explainRefusal({ kind: "mustFollow", suit: "H" })).toBe("you must follow in hearts");
});

test("any deal reads back as it was written, from any seat and with any hand hidden", () => {
  const seat = fc.constantFrom(...SEATS);
  const property = fc.property(fc.string(), seat, seat, (seed, first, hidden) => {
    const deal = { ...shuffleDeal(pickUp(seeded(seed))), [hidden]: null };
    expect(parsePartialDeal(formatDeal(deal, first)).value).toEqual(deal);
  });
  fc.assert(property, { seed: 1 });
});

test.each(["\n", "\r\n", "\r"])("a fault in a deal parted by %j is placed on its line", (end) => {
  const { error } = parsePartialDeal(["N:A...", "K...", "  Z...", "J..."].join(end));
  expect([error.line, error.column]).toEqual([3, 3]);
});
