import { STANDARD_CARDS } from "@parlor/core/bridge";
import { describe } from "vitest";
import { testProblems } from "../../testing/problems.ts";

// The hands and their calls are model-written.

const { sayc, acol } = STANDARD_CARDS;

describe("the Yellow Card", () => {
  testProblems(sayc, {
    "Long suits": [
      ["1D", "Q842.AJ98732.5.6", "3H"],
      ["1D", "83.KQJ974.T62.54", "2H"],
      ["1C", "AKJT8743.5.K84.6", "4S"],
      ["4H", "KQJ9763.4.A85.62", "4S"],
      ["1S 2C 2S", "73.AQJ8754.QJ9.4", "4H"],
    ],
    "Two-suiters": [
      ["1C", "KJ873.QJT64.5.82", "2C"],
      ["1S", "4.83.KQT75.AJ962", "2NT"],
      ["1H 2H -", "K962.8743.A5.KJ4", "4S"],
      ["1S 2NT 4S", "843.6.KJ862.A975", "5D"],
      ["1S - 4S", ".4.KQJ54.AJT8763", "4NT"],
    ],
    "Takeout doubles": [
      ["1H", "KJ85.4.A972.Q864", "X"],
      ["1D X -", "KQ85.A73.642.J82", "2S"],
      ["3D X -", "83.942.QJ96.A752", "P"],
      ["1H X - 1S - 1NT -", "9642.K53.A84.762", "3NT"],
      ["1D X - 1S 2D - -", "KJ852.74.963.Q82", "2S"],
    ],
    "Responsive doubles": [
      ["1D X 2D", "KJ74.Q985.63.Q72", "X"],
      ["1C 1H 2C", "KQ974.83.AJ62.75", "X"],
      ["1D X 2D X -", "AQ85.K73.4.KT653", "2S"],
    ],
    "Against strength": [
      ["2C", "KJ4.A83.Q962.K75", "P"],
      ["2C", "KQJ9742.5.863.74", "3S"],
      ["5D", "AK4.AQ83.62.KQ75", "X"],
    ],
  });
});

describe("with every convention off", () => {
  const card = { ...sayc, michaels: false, unusualNotrump: false, responsiveDoubles: false };
  testProblems(
    { ...card, jumpOvercalls: "strong" },
    {
      "Natural overcalls": [
        ["1C", "KJ873.AJT64.5.82", "1S"],
        ["1S", "AQ4.KJ5.AKJ3.K82", "2NT"],
        ["1D", "83.KQJ974.T62.K4", "1H"],
        ["1D X 2D", "KJ74.Q985.63.Q72", "2H"],
      ],
      "The strong cue bid": [
        ["1D", "AKQJ4.AKQ8.4.AK5", "2D"],
        ["1D 2D -", "83.97642.853.J62", "2H"],
        ["1D 2D - 2H -", "AKQJ4.AKQ8.4.AK5", "4H"],
      ],
      "Strong jump overcalls": [
        ["1D", "AKJT74.A5.83.K62", "2S"],
        ["1D 2S -", "Q83.KQ72.A54.975", "4S"],
        ["1D 2S -", "83.J872.Q954.975", "P"],
      ],
    },
  );
});

describe("Acol", () => {
  testProblems(
    { ...acol, michaels: true, responsiveDoubles: true },
    {
      "Conventions switched on": [
        ["1C", "KJ873.QJT64.5.82", "2C"],
        ["1D X 2D", "KJ74.Q985.63.Q72", "X"],
      ],
    },
  );
});
