import { STANDARD_CARDS } from "@parlor/core/bridge";
import { describe } from "vitest";
import { testProblems } from "../../testing/problems.ts";

const { sayc, acol } = STANDARD_CARDS;

describe("Acol", () =>
  testProblems(acol, {
    "balanced hands": [
      ["", "AJ85.K52.Q73.K32", "1NT"],
      ["", "AKJ8.KQ52.973.A2", "1H"],
      ["", "AKJ8.A2.973.KQ52", "1S"],
      ["", "AK8.A2.QJ73.K952", "1D"],
      ["", "AKQ8.AK52.KJ3.Q2", "2NT"],
      ["", "AKQ8.AK52.KJ3.K2", "2C"],
    ],
    "4-4-4-1": [
      ["", "2.KQ52.AKJ8.9732", "1D"],
      ["", "AKJ8.2.KQ52.9732", "1D"],
      ["", "AKJ8.KQ52.2.9732", "1C"],
      ["", "AKJ8.KQ52.9732.2", "1H"],
    ],
    "the gambling 3NT": [
      ["", "74.85.AKQJ742.63", "3NT"],
      ["3NT -", "AK4.A852.63.KQ74", "P"],
      ["3NT -", "874.852.963.J742", "4C"],
      ["3NT - 4C -", "74.85.AKQJ742.63", "4D"],
      ["3NT - 4C -", "74.85.63.AKQJ742", "P"],
    ],
    "2C is forcing to game": [
      ["2C - 2D - 2S -", "73.9642.8752.J43", "2NT"],
      ["2C - 2D - 2S - 2NT - 3S -", "73.9642.8752.J43", "4S"],
    ],
  }));

describe("the notrump range", () =>
  testProblems(
    { ...sayc, notrump: { min: 12, max: 14 } },
    {
      "12-14 with five-card majors": [
        ["", "AJ85.K52.Q73.K32", "1NT"],
        ["", "AKJ8.KQ52.973.A2", "1D"],
      ],
    },
  ));

describe("strong twos", () =>
  testProblems(
    { ...sayc, twos: "strong" },
    {
      opening: [
        ["", "AKQJ83.AK5.73.32", "2S"],
        ["", "KQJ983.85.Q73.32", "P"],
      ],
      responding: [
        ["2S -", "75.9642.8752.J43", "2NT"],
        ["2S -", "975.Q642.A752.K4", "3S"],
        ["2S -", "975.Q642.K752.K4", "4S"],
        ["2S -", "75.QJ642.AK2.954", "3H"],
      ],
      "after the negative": [
        ["2S - 2NT -", "AKQJ83.AK5.73.32", "3S"],
        ["2S - 2NT - 3S -", "75.9642.8752.J43", "P"],
        ["2S - 2NT - 3S -", "75.9642.A752.J43", "4S"],
      ],
    },
  ));

describe("the Yellow Card", () =>
  testProblems(sayc, {
    "sound openings": [
      ["", "KJ5.A972.Q84.Q63", "P"],
      ["", "A85.AK74.J63.874", "1C"],
      ["", "84.K98652.Q73.J2", "P"],
      ["", "KQJ983.85.Q73.32", "2S"],
    ],
    "the strong two clubs": [
      ["", "AKQJ853.AK5.K3.2", "2C"],
      ["", "K4.AQ5.K2.AKQ853", "1C"],
      ["2C - 2D - 2S -", "73.9642.8752.J43", "3C"],
      ["2C - 2D - 2S - 3C - 3S -", "73.9642.8752.J43", "P"],
      ["2C - 2D - 3S -", "73.9642.A752.J43", "4D"],
      ["2C X 2D - 2H -", "73.Q642.8752.J43", "4H"],
      ["2C - 2D 3S - -", "73.9642.8752.J43", "X"],
    ],
  }));

describe("two over one", () =>
  testProblems(STANDARD_CARDS["2/1"], {
    "lighter openings": [
      ["", "KJ5.A972.Q84.Q63", "1C"],
      ["", "84.K98652.Q73.J2", "2H"],
    ],
  }));
