import { expect, test } from "vitest";
import {
  BOARD,
  boardsIn,
  boardsInPieces,
  converted,
  findingsIn,
  HANDS,
} from "../testing/samples.ts";

const line = JSON.stringify(BOARD);

test.each([
  ["one to a line", `${line}\n${line}\n`],
  ["indented", JSON.stringify(BOARD, null, 2).repeat(2)],
  ["in an array", `[${line},${line}]`],
  ["in an indented array", JSON.stringify([BOARD, BOARD], null, 2)],
  ["with other fields", `${JSON.stringify({ ...BOARD, why: 'a "}" \\', values: [1] })}\n${line}`],
])("boards are read %s", (_, text) => {
  expect([boardsIn(text), findingsIn(text)]).toEqual([[BOARD, BOARD], []]);
  expect(boardsInPieces(text.repeat(10), 1)).toEqual(Array(20).fill(BOARD));
});

test("a broken line costs only itself", () => {
  const text = `${line.slice(0, 70)}\n${line}`;
  expect([boardsIn(text), findingsIn(text)]).toEqual([
    [BOARD],
    [expect.stringMatching(/^1:1 error/)],
  ]);
});

test("a bad field costs only itself", () => {
  const text = JSON.stringify({
    deal: HANDS,
    dealer: "N",
    vulnerable: 7,
    auction: ["1C", {}, "2C"],
  });
  expect(boardsIn(text)).toMatchObject([{ deal: HANDS, vulnerable: null, auction: ["1C"] }]);
  expect(findingsIn(text)).toHaveLength(2);
});

test("a score with no contract is kept, and so are solve's table and par", () => {
  const row = { NT: 1, S: 2, H: 3, D: 4, C: 5 };
  const solved = {
    deal: HANDS,
    score: -620,
    table: { N: row, E: row, S: row, W: row },
    par: { score: 100 },
  };
  expect(converted(JSON.stringify(solved), "pbn")).toMatch(
    /OptimumScore "NS 100".*Score "NS -620".*W +C +5/s,
  );
  const assumed = { ...solved, par: { score: 100, assumed: { dealer: "N" } } };
  expect(converted(JSON.stringify(assumed), "pbn")).not.toContain("OptimumScore");
});
