import { STANDARD_CARDS } from "@parlor/core/bridge";
import { describe, expect, test } from "vitest";
import { Bidder } from "../../bidding/bidder.ts";
import { auctionOf, testAuctions, testProblems } from "../../testing/problems.ts";
import { systemOf } from "../system-of.ts";

const { sayc, acol, "2/1": twoOverOne } = STANDARD_CARDS;
const weak = { ...sayc, notrump: { min: 12, max: 14 } };
const natural = { ...sayc, stayman: false, transfers: false, gerber: false, blackwood: "none" };

test.each([
  ["1NT - 3NT", sayc, "10-15 HCP"],
  ["1NT - 3NT", weak, "13-18 HCP"],
  ["1NT - 2NT", sayc, "8-9 HCP"],
  ["1NT - 4NT", sayc, "16-17 HCP"],
  ["1NT - 2C - 2D - 3NT", sayc, "10-15 HCP"],
  ["1NT - 2D - 2H - 3NT", sayc, "5 hearts, 10-15 HCP"],
])("%s promises what a player expects (%#)", (calls, card, promises) => {
  const meanings = new Bidder(systemOf(card)).explain(auctionOf(calls), "None");
  expect(meanings.at(-1).promises).toBe(promises);
});

describe("SAYC", () => {
  testProblems(sayc, {
    "Stayman and transfers": [
      ["1NT -", "KJ74.Q3.A852.962", "2C"],
      ["1NT -", "AQ8742.K3.Q52.96", "2H"],
      ["1NT - 2H - 2S -", "AQ8742.K3.Q52.96", "4S"],
      ["1NT - 2C - 2D -", "AQ874.KJ32.Q5.96", "3S"],
      ["1NT - 2C - 2H -", "AQ87.KJ32.AQ5.96", "3S"],
      ["1NT - 2H - 2S -", "AQ874.KJ3.AK5.Q6", "5NT"],
      ["1NT - 2H - 2S - 5NT -", "K3.AQ4.QJ74.AJ52", "6NT"],
      ["1NT -", "43.75.AKQ942.984", "3NT"],
      ["1NT - 3S -", "K43.A5.KQ76.KJ87", "4H"],
      ["1H 1NT -", "Q3.KJ74.A852.962", "3NT"],
      ["1H 1NT - 2C -", "A3.AQ74.KQ52.J62", "2D"],
    ],
    "Their interference": [
      ["1NT 2H", "K3.QJ95.A852.962", "X"],
      ["1NT 2H", "KJ74.95.AQ52.Q62", "3H"],
      ["1NT 2H", "KJ742.95.852.Q62", "2S"],
      ["1NT 2D", "KJ74.Q95.Q852.96", "X"],
      ["1NT 2D X 2H", "A3.KJ84.AK74.J52", "X"],
      ["1NT 2H - -", "AQ74.83.AKJ4.K52", "X"],
      ["1NT X", "J8742.95.852.962", "2H"],
      ["1NT - 2C X", "AQ4.K83.AK4.8752", "P"],
      ["1NT - 2C X - -", "KJ72.Q95.Q85.A96", "3NT"],
      ["1H 1NT 2H", "KJ74.5.Q852.J962", "X"],
    ],
  });
  testAuctions(sayc, {
    "Whole auctions": [
      ["AQ4.KJ8.A752.Q63", "72.5.KJ9863.T942", "1NT 2S 3C 3D"],
      ["AQ74.KJ8.A5.K863", "K8532.T5.K93.J42", "1NT 2H 3S 4S"],
      ["K3.KQ4.QJ52.KJ63", "AQ9742.A3.K43.92", "1NT 3S 3NT 4S"],
    ],
  });
});

describe("two over one", () => {
  testProblems(twoOverOne, {
    Texas: [
      ["1NT -", "AQ8742.K3.Q52.96", "4H"],
      ["2NT -", "93.KJ8742.852.96", "4D"],
      ["1NT - 4H -", "K3.AQ4.KJ74.K752", "4S"],
      ["1NT - 4H - 4S -", "AQJ742.K3.AK2.96", "4NT"],
      ["1NT 2S", "93.AQJ742.K52.96", "4D"],
      ["1NT -", "AJ8742.K3.AJ2.96", "2H"],
      ["1NT - 2H - 2S -", "AJ8742.K3.AJ2.96", "4S"],
      ["1NT - 2H - 2S - 4S -", "Q3.AQ4.KQ74.Q752", "P"],
      ["1NT - 2H - 2S - 4S -", "KQ3.AQ4.K874.A75", "4NT"],
      ["1NT - 2H - 2S -", "AJ8742.K32.AJ2.9", "4C"],
    ],
    Smolen: [
      ["1NT - 2C - 2D -", "AQ874.KJ32.Q5.96", "3H"],
      ["1NT - 2C - 2D - 3H -", "K32.AQ4.KJ74.Q75", "4S"],
      ["1NT - 2C - 2D - 3H -", "K3.AQ4.KJ74.Q752", "3NT"],
      ["2NT - 3C - 3D -", "Q874.KJ432.85.96", "3S"],
    ],
    Lebensohl: [
      ["1NT 2S", "3.852.KJ8742.962", "2NT"],
      ["1NT 2S 2NT -", "K42.AQ4.A95.K753", "3C"],
      ["1NT 2S 2NT - 3C -", "3.852.KJ8742.962", "3D"],
      ["1NT 2S 2NT - 3C -", "3.852.962.KJ8742", "P"],
      ["1NT 2S", "K3.Q52.AJ74.Q962", "2NT"],
      ["1NT 2S 2NT - 3C -", "K3.Q52.AJ74.Q962", "3NT"],
      ["1NT 2S 2NT - 3C -", "K3.Q542.AJ74.Q96", "3S"],
      ["1NT 2S", "83.KQ2.AJ74.Q962", "3NT"],
      ["1NT 2S 3NT -", "A42.AJ4.KQ5.J753", "P"],
      ["1NT 2S 3NT -", "42.AJ4.KQ5.AK753", "4C"],
      ["1NT 2S", "83.KQ42.AJ74.Q96", "3S"],
      ["1NT 2H", "KQ742.83.K74.962", "2NT"],
      ["1NT 2H 2NT - 3C -", "KQ742.83.K74.962", "3S"],
      ["1NT 3D", "KQ74.A832.74.962", "X"],
    ],
  });
});

describe("Acol", () => {
  testProblems(acol, {
    "Standard English": [
      ["1NT -", "K73.Q52.AJ74.J96", "2NT"],
      ["1NT -", "J9742.Q852.96.74", "2C"],
      ["1NT - 2C - 2D -", "J9742.Q852.96.74", "2S"],
      ["1NT - 2C - 2D - 2S -", "KJ4.Q85.AQ63.Q74", "P"],
      ["2C X 2D - 2NT -", "KJ742.85.963.742", "3H"],
      ["1NT -", "K73.Q52.AJ74.Q96", "2NT"],
      ["1NT - 2S -", "A42.KJ4.Q85.Q753", "2NT"],
      ["1NT -", "3.852.KJ8742.962", "2C"],
      ["1NT - 2C - 2H -", "3.852.KJ8742.962", "3D"],
      ["1NT -", "A3.K5.AQJ742.K62", "3D"],
      ["1NT X", "73.852.QJ874.962", "2D"],
    ],
  });
  testProblems(
    { ...acol, transfers: false },
    {
      "Without transfers": [
        ["1NT -", "AJ742.KQ52.A6.74", "3S"],
        ["1NT - 2C - 2D -", "AJ742.KQ5.J6.874", "3S"],
        ["1NT - 2C - 2D - 3S -", "K8.A74.Q963.K742", "P"],
      ],
    },
  );
  testProblems(
    { ...acol, texas: true, smolen: true, lebensohl: true },
    {
      "With American conventions": [
        ["1NT -", "AQ8742.K3.K52.96", "4H"],
        ["1NT - 2C - 2D -", "AQ874.KJ32.K5.96", "3H"],
        ["1NT 2S", "3.Q52.KJ8742.962", "2NT"],
        ["1NT -", "KJ9852.AQ74.6.K4", "2C"],
        ["1NT - 2C - 2D -", "KJ9852.AQ74.6.K4", "4H"],
        ["1NT 3C", "K4.KQ9852.AQ6.74", "4D"],
      ],
    },
  );
});

describe("a weak notrump", () => {
  testProblems(weak, {
    "The same methods, three points higher": [
      ["1NT -", "K73.Q52.AJ74.962", "P"],
      ["1NT -", "K73.Q52.AJ74.Q96", "2NT"],
      ["1NT - 2NT -", "A42.KJ4.KQ85.J75", "3NT"],
      ["1NT - 2D -", "A4.KJ42.KQ85.J75", "3H"],
      ["1NT X", "73.J8752.874.962", "2H"],
      ["1NT X", "K73.Q52.AJ74.J96", "XX"],
    ],
  });
});

describe("no conventions", () => {
  testProblems(natural, {
    "Natural responses": [
      ["1NT -", "73.J8752.874.962", "2H"],
      ["1NT -", "73.52.874.QJ9642", "2C"],
      ["1NT - 2H -", "A4.KJ42.KQ85.K75", "P"],
      ["1NT -", "AQ874.K32.Q52.96", "3S"],
      ["1NT - 3S -", "K3.AQ4.KJ74.Q752", "3NT"],
      ["1NT -", "AQ8742.K3.Q52.96", "4S"],
      ["1NT -", "KJ74.Q3.A852.962", "3NT"],
      ["2NT -", "KJ874.Q32.852.96", "3S"],
    ],
  });
  testProblems(
    { ...natural, stayman: true },
    {
      "Stayman without transfers": [
        ["1NT -", "AQ874.K32.852.96", "2C"],
        ["1NT - 2C - 2D -", "AQ874.K32.852.96", "2S"],
      ],
    },
  );
});
