import { expect, test } from "vitest";
import { carryOut, evaluate, ONE_DEAL } from "./testing/scripts.ts";

// North ♠AKT92 ♥Q4 ♦K ♣J8743, East ♠QJ3 ♥AKJT985 ♦Q32 ♣-,
// South ♠876 ♥763 ♦AJT9 ♣AK2, West ♠54 ♥2 ♦87654 ♣QT965
test.each([
  ["hcp(north)", 13],
  ["hcp(east, hearts)", 8],
  ["hcp(west)", 2],
  ["spades(north) * 100 + club(east) * 10 + hearts(west)", 501],
  ["controls(south)", 5],
  ["control(north, diamond)", 1],
  ["losers(north)", 1 + 2 + 1 + 3],
  ["loser(east)", 2 + 1 + 2 + 0],
  ["losers(south, clubs)", 1],
  ["tens(west) + pt0(east)", 2],
  ["jacks(east)", 2],
  ["queen(east)", 2],
  ["kings(north)", 2],
  ["aces(south)", 2],
  ["top2(east)", 2],
  ["top3(east)", 4],
  ["top4(east, hearts)", 3],
  ["top5(east, hearts)", 4],
  ["c13(north)", 6 + 4 + 2 + 4 + 1],
  ["quality(north, spades)", 50 * (4 + 3 + 1 + 0.5)],
  ["quality(east, hearts)", 70 * (4 + 3 + 1 + 1)],
  // The suits' quality; two aces, a king, and a supported jack and ten; no shortness.
  ["cccc(south)", 40 * 6.5 + 30 * 7 + (600 + 200 + 25 + 25) - 50],
  ["hascard(north, TS) + hascard(north, 2S) + hascard(north, QS)", 2],
  ["shape(north, 5215)", 1],
  ["shape(north, 5521)", 0],
  ["shape(north, any 5521)", 1],
  ["shape(north, any 55xx - xx1x)", 0],
  ["shape(north, xxxx - any 1xxx + 5xxx)", 1],
  ["shape(east, any 4333, any 0xxx)", 1],
  ["shape(south, any 44xx)", 0],
  ["score(vul, x3N, 10)", 630],
  ["score(nv, x4S, 8)", -100],
  ["score(nv, x4Sx, 8)", -300],
  ["imps(420 - 170)", 6],
  ["imps(-620)", -12],
  ["imps(10) * 10 + imps(15)", 1],
])("%s is %i", (expression, value) => {
  expect(evaluate(expression)).toBe(value);
});

test.each([
  ["2 + 3 * 4", 14],
  ["20 - 5 - 3", 12],
  ["100 / 7 % 5 * 2", 8],
  ["-7 / 2", -3],
  ["-7 % 4", -3],
  ["!0 + 1", 2],
  ["not 3 < 1", 1],
  ["3 < 4 == 5 >= 5", 1],
  ["2 != 2 or 3 <= 3 and 4 > 4", 0],
  ["7 || 0 && 0", 1],
  ["0 ? 1 : 0 ? 2 : 3", 3],
  ["1 || 0 ? 4 : 5", 4],
  ["0 && 1 / 0", 0],
])("%s is %i, as in C", (expression, value) => {
  expect(evaluate(expression)).toBe(value);
});

test("pointcount and altcount replace a scale, wherever they stand", () => {
  expect(evaluate("early", "early = hcp(north) pointcount 7 5 3")).toBe(7 + 5 + 3 + 5);
  const nines = "altcount 1 0 0 0 0 0 1";
  expect(evaluate("jacks(west) * 10 + hcp(west)", nines)).toBe(12);
});

test("tricks asks the solver once a deal for each contract", () => {
  const asked = [];
  const countTricks = (deal, declarer, strain) => asked.push([deal.N[0], declarer, strain]) + 8;
  const text = `${ONE_DEAL} produce 1 tricks(south, notrump) > 8
    action printes(tricks(south, notrumps), " ", tricks(east, hearts))`;
  expect(carryOut(text, { countTricks }).output).toBe("9 10");
  expect(asked).toEqual([
    ["SA", "S", "NT"],
    ["SA", "E", "H"],
  ]);
});

test.each([
  ["\n1 / (hcp(north) * 0)", "line 2 divides by zero"],
  ["score(nv, x1C, 14)", "line 1 scores 14 tricks"],
  ["tricks(north, spades)", '"tricks" is supported only'],
])("%j stops the run with a reason", (text, reason) => {
  expect(carryOut(text).run.fault).toContain(reason);
});
