import { describe, expect, test } from "vitest";
import { contract, DEAL, deal } from "../testing/hands.ts";
import { chicagoDealer, chicagoVulnerability, scoreChicago, startChicago } from "./chicago.ts";
import { imps, matchpoints } from "./compare.ts";
import { abandonRubber, NEW_RUBBER, rubberVulnerability, scoreRubber } from "./rubber.ts";
import { duplicateScore, northSouthScore } from "./score.ts";
import { honoursIn, totalsOf } from "./score-pad.ts";

const result = (text, declarer, tricks) => ({ contract: contract(text, declarer), tricks });

test.each([
  ["1C", 7, 70, 70],
  ["2NT", 9, 150, 150],
  ["3NT", 9, 400, 600],
  ["4D", 11, 150, 150],
  ["5C", 11, 400, 600],
  ["4S", 11, 450, 650],
  ["2DX", 8, 180, 180],
  ["2HX", 9, 570, 870],
  ["1CXX", 8, 430, 630],
  ["1NTXX", 13, 1760, 3160],
  ["6H", 12, 980, 1430],
  ["6NTX", 13, 1330, 1880],
  ["7C", 13, 1440, 2140],
  ["7S", 13, 1510, 2210],
  ["7NT", 13, 1520, 2220],
  ["7NTXX", 13, 2280, 2980],
  ["3NT", 6, -150, -300],
  ["4SX", 9, -100, -200],
  ["4SX", 8, -300, -500],
  ["4SX", 7, -500, -800],
  ["4SX", 6, -800, -1100],
  ["7NTXX", 0, -7000, -7600],
])("%s with %i tricks scores %i, or %i vulnerable", (text, tricks, ...scores) => {
  expect(
    [false, true].map((vulnerable) => duplicateScore(contract(text), tricks, vulnerable)),
  ).toEqual(scores);
});

test("North-South's score takes declarer's vulnerability and sign", () => {
  expect(
    ["NS", "EW"].map((vulnerable) => northSouthScore(result("4S", "W", 10), vulnerable)),
  ).toEqual([-420, -620]);
});

test("IMPs follow Law 78", () => {
  const differences = [
    0, 10, 20, 40, 50, 420, 430, 490, 500, 740, 750, 3990, 4000, 7600, -10, -620,
  ];
  expect(differences.map(imps)).toEqual([0, 0, 1, 1, 2, 9, 10, 10, 11, 12, 13, 23, 24, 24, 0, -12]);
});

test("matchpoints give two for a win and one for a tie", () => {
  expect(matchpoints([420, -50, 450, 420, 170])).toEqual([5, 0, 8, 5, 2]);
  expect(matchpoints([420, -50], [2, 3])).toEqual([7, 2]);
});

test("honours count in any one hand", () => {
  expect(honoursIn(DEAL, "C")).toEqual({ side: "EW", points: 150 });
  expect(honoursIn(DEAL, "S")).toBeNull();
  expect(honoursIn(deal("AQJT... K... ... ..."), "S")).toEqual({ side: "NS", points: 100 });
  expect(honoursIn(deal("... A.A.A.A ... ..."), "NT")).toEqual({ side: "EW", points: 150 });
});

describe("a rubber", () => {
  const after = (...results) =>
    results.reduce((rubber, one) => scoreRubber(rubber, one), NEW_RUBBER);

  test("adds part-scores up to a game, which wipes out the opponents'", () => {
    const rubber = after(result("2H", "N", 10), result("3C", "E", 9), result("1NT", "S", 7));
    expect(rubber).toMatchObject({ games: { NS: 1, EW: 0 }, partScores: { NS: 0, EW: 0 } });
    expect([rubberVulnerability(rubber), totalsOf(rubber)]).toEqual(["NS", { NS: 160, EW: 60 }]);
  });

  test("pays 700 for two games to none, and 500 for two to one", () => {
    const [ours, theirs] = [result("4S", "N", 10), result("3NT", "W", 9)];
    expect(totalsOf(after(ours, ours))).toEqual({ NS: 940, EW: 0 });
    expect(totalsOf(after(ours, theirs, result("4SX", "N", 9), ours))).toEqual({
      NS: 740,
      EW: 300,
    });
    expect(after(ours, ours, theirs)).toEqual(after(ours, ours));
  });

  test("pays honours even to defenders, and bonuses when left unfinished", () => {
    expect(totalsOf(scoreRubber(NEW_RUBBER, result("1C", "N", 7), honoursIn(DEAL, "C")))).toEqual({
      NS: 20,
      EW: 150,
    });
    expect(totalsOf(abandonRubber(after(result("4S", "N", 10), result("2C", "E", 8))))).toEqual({
      NS: 420,
      EW: 140,
    });
  });
});

test("Chicago has four deals, carries part-scores, and pays 100 for one on the last", () => {
  const results = [
    result("2S", "N", 8),
    { contract: "Pass" },
    result("4H", "E", 9),
    result("3C", "S", 9),
    result("2D", "W", 8),
  ];
  const conditions = [];
  let chicago = startChicago("N");
  for (const one of results) {
    conditions.push(`${chicagoDealer(chicago)} ${chicagoVulnerability(chicago)}`);
    chicago = scoreChicago(chicago, one);
  }
  expect(conditions).toEqual(["N None", "E EW", "E EW", "S NS", "W All"]);
  expect([chicago.isOver, totalsOf(chicago)]).toEqual([
    true,
    { NS: 60 + 100 + 60 + 500, EW: 40 + 100 },
  ]);
});
