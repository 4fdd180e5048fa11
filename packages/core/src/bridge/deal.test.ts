import { expect, test } from "vitest";
import { pickUp, seeded } from "../engine/index.ts";
import { dealerOf, vulnerabilityOf } from "./board.ts";
import { checkDeal, shuffleDeal, withFourthHand } from "./deal.ts";
import { controls, highCardPoints, isBalanced, losers, patternOf, shapeOf } from "./hand.ts";
import { DEAL, deal, hand } from "./testing/hands.ts";

test("boards follow Law 2, and repeat after sixteen", () => {
  const numbers = Array.from({ length: 18 }, (_, place) => place + 1);
  expect(numbers.map(dealerOf).join("")).toBe("NESWNESWNESWNESWNE");
  expect(numbers.map(vulnerabilityOf).join(" ")).toBe(
    "None NS EW All NS EW All None EW All None NS All None NS EW None NS",
  );
});

test.each([
  ["A5.63.AKQ987.A97", 17, 7, 5, false],
  ["K.Q2.KQJ2.Q65432", 13, 2, 6, false],
  ["5432.432.432.432", 0, 0, 12, true],
  ["AKQ32.AK2.AK2.AK", 30, 12, 2, true],
])("%s has %i points, %i controls and %i losers", (text, ...expected) => {
  const cards = hand(text);
  expect([highCardPoints(cards), controls(cards), losers(cards), isBalanced(cards)]).toEqual(
    expected,
  );
});

test("a shape names its suits, and a pattern does not", () => {
  expect(shapeOf(DEAL.W)).toEqual({ S: 5, H: 0, D: 3, C: 5 });
  expect(patternOf(DEAL.W)).toEqual([5, 5, 3, 0]);
});

test("shuffled hands have the published frequencies", () => {
  const dice = pickUp(seeded("frequencies"));
  const deals = Array.from({ length: 10_000 }, () => shuffleDeal(dice));
  const hands = deals.flatMap((one) => Object.values(one));
  const share = (holds) => hands.filter(holds).length / hands.length;
  expect(deals.every((one) => checkDeal(one).ok)).toBe(true);
  expect(Math.abs(share((cards) => patternOf(cards).join("") === "4432") - 0.2155)).toBeLessThan(
    0.007,
  );
  expect(Math.abs(share((cards) => highCardPoints(cards) === 10) - 0.0941)).toBeLessThan(0.005);
  expect(Math.abs(deals.filter(({ W }) => W.includes("SA")).length - 2500)).toBeLessThan(150);
});

test("a deal's fault names the card or the hand", () => {
  expect(checkDeal(deal("A... K... A... Q...")).error).toEqual({
    kind: "dealtTwice",
    card: "SA",
    seats: ["N", "S"],
  });
  expect(checkDeal(deal("A2... K... J... Q...")).error).toEqual({
    kind: "wrongCount",
    seat: "N",
    count: 2,
    expected: 1,
  });
});

test("the fourth hand follows from three, but not from two", () => {
  expect(withFourthHand({ ...DEAL, E: null })).toEqual(DEAL);
  expect(withFourthHand({ ...DEAL, E: null, W: null }).E).toBeNull();
});
