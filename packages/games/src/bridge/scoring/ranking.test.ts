import { parseBoards } from "@parlor/parsers/bridge";
import { expect, test } from "vitest";
import { rankingOf } from "./ranking.ts";
import { scoreSession } from "./scorer.ts";

const table = (board, result, tags) =>
  Object.entries({ Board: board, Vulnerable: "None", Contract: result, ...tags })
    .map(([name, value]) => `[${name} "${value}"]\n`)
    .join("");

const session = (...games) => scoreSession(parseBoards(games.join("\n")).records);
const standings = (one) =>
  rankingOf(one).map(({ place, name, points, percentage }) => [place, name, points, percentage]);

test("two rooms are scored by IMPs, in whichever order they come", () => {
  const room = (name) => ({ Room: name, HomeTeam: "Otters", VisitTeam: "Herons" });
  const match = session(
    table(1, "4SN=", room("Open")),
    table(1, "4SN-1", room("Closed")),
    table(2, "2HE+2", room("Closed")),
    table(2, "4HE=", room("Open")),
  );
  expect(match.travellers.map(({ lines }) => lines.map(({ points }) => points))).toEqual([
    [10, -10],
    [6, -6],
  ]);
  expect(standings(match)).toEqual([
    [1, "Otters", 10, null],
    [2, "Herons", 6, null],
  ]);
});

test("more tables are scored by matchpoints, and ties share a place", () => {
  const pairs = (number) => ({ PairNS: number, PairEW: number + 10 });
  const field = session(
    table(1, "3NN+1", pairs(1)),
    table(1, "3NN=", pairs(2)),
    table(1, "3NN=", pairs(3)),
  );
  expect(standings(field)).toEqual([
    [1, "Pair 1", 4, 100],
    [2, "Pair 12", 3, 75],
    [2, "Pair 13", 3, 75],
    [4, "Pair 2", 1, 25],
    [4, "Pair 3", 1, 25],
    [6, "Pair 11", 0, 0],
  ]);
});

test("a ScoreTable gives the results, with names from the totals", () => {
  const listed = session(`[Board "1"] [Vulnerable "All"]
[ScoreTable "PairId_NS;PairId_EW;Contract;Declarer;Result;Score_NS;Score_EW"]
1 4 4S N 10 "620" -
2 5 1N E 8 - "120"
3 6 3N S 9 ? ?
7 8 - - - ^60 ^40
[TotalScoreTable "PairId;Names"]
1 "Ada ;Bo "`);
  expect(listed.travellers[0].lines.map(({ score, points }) => [score, points])).toEqual([
    [620, expect.closeTo(17 / 3)],
    [-120, expect.closeTo(1 / 3)],
    [600, 3],
    [null, 3.6],
  ]);
  expect(standings(listed)[0]).toEqual([1, "Ada & Bo", 5.67, 94.44]);
});

test("one table is ranked by total points", () => {
  expect(standings(session(table(1, "4SN="), table(2, "1NE=")))).toEqual([
    [1, "North-South", 330, null],
    [2, "East-West", -330, null],
  ]);
});
