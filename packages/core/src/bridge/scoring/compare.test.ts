import fc from "fast-check";
import { expect, test } from "vitest";
import { crossImps, datumOf, imps, neuberg } from "./compare.ts";
import { victoryPoints } from "./victory-points.ts";

const WBF_16_BOARDS = `
  10.00 10.31 10.61 10.91 11.20 11.48 11.76 12.03 12.29 12.55 12.80 13.04 13.28 13.52 13.75 13.97
  14.18 14.39 14.60 14.80 15.00 15.19 15.38 15.56 15.74 15.92 16.09 16.26 16.42 16.58 16.73 16.88
  17.03 17.17 17.31 17.45 17.59 17.72 17.85 17.97 18.09 18.21 18.33 18.44 18.55 18.66 18.77 18.87
  18.97 19.07 19.16 19.25 19.34 19.43 19.52 19.61 19.69 19.77 19.85 19.93 20.00`;

test("victory points are those of the WBF's table for 16 boards", () => {
  const table = WBF_16_BOARDS.trim().split(/\s+/).map(Number);
  expect(table.map((_, margin) => victoryPoints(margin, 16))).toEqual(table);
  expect([-1, 200, -200].map((margin) => victoryPoints(margin, 16))).toEqual([9.69, 20, 0]);
});

test("a shorter match has a steeper scale", () => {
  expect([1, 2, 3, 10, 43].map((margin) => victoryPoints(margin, 8))).toEqual([
    10.44, 10.86, 11.27, 13.78, 20,
  ]);
});

test("cross-IMPs are the sum of the IMPs against every table", () => {
  const board = fc.array(
    fc.tuple(fc.integer({ min: -300, max: 300 }), fc.integer({ min: 1, max: 3 })),
  );
  fc.assert(
    fc.property(board, (rows) => {
      const [scores, tables] = [rows.map(([tens]) => 10 * tens), rows.map(([, count]) => count)];
      expect(crossImps(scores, tables)).toEqual(
        scores.map((own) =>
          scores.reduce((sum, other, at) => sum + tables[at] * imps(own - other), 0),
        ),
      );
    }),
    { seed: 1 },
  );
});

test("Neuberg's formula makes a top among fewer scores a little less than a full top", () => {
  expect([neuberg(8, 5, 6), neuberg(4, 5, 6), neuberg(10, 6, 6)]).toEqual([9.8, 5, 10]);
});

test("a datum is the same for either side, and may leave out the extremes", () => {
  expect([datumOf([100, 110], [], 0), datumOf([-100, -110], [], 0)]).toEqual([110, -110]);
  expect(
    [0, 1, Infinity].map((dropped) => datumOf([0, 100, 400, 2000], [1, 2, 1, 1], dropped)),
  ).toEqual([520, 200, 100]);
});
