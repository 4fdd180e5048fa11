import { STANDARD_CARDS } from "@parlor/core/bridge";
import { describe } from "vitest";
import { testProblems } from "../../testing/problems.ts";

// The hands and their calls are model-written.

const { sayc, acol, "2/1": twoOverOne } = STANDARD_CARDS;

describe("the Yellow Card", () => {
  testProblems(sayc, {
    "Negative doubles": [
      ["1D 1S", "84.KJ73.Q62.K985", "X"],
      ["1D 1H", "KJ873.64.Q62.K98", "1S"],
      ["1S 2D", "4.K83.AQT96.J752", "P"],
      ["1D 1S X -", "KJ6.Q74.AQ87.J94", "1NT"],
    ],
    Raises: [
      ["1H 1S", "83.KJ7.AQ62.J985", "3H"],
      ["1H X", "83.KJ74.AQ62.985", "2NT"],
      ["1H X 2NT -", "A4.AQ9652.K73.K4", "4H"],
      ["1S 4H", "KJ74.5.Q9632.K85", "4S"],
    ],
    "Opener competes": [
      ["1C - 1S 2D", "K74.A83.62.AJ985", "P"],
      ["1D 1H - -", "AK5.A985.AKJ54.3", "X"],
      ["1D 1S 2C -", "843.AK.AKJ62.Q75", "2S"],
    ],
    "Jump shifts": [["1D 1H", "AKQJ74.A5.K83.62", "2S"]],
  });
});

describe("with every convention off, and weak jump shifts", () => {
  testProblems(
    { ...sayc, negativeDoubles: false, jordan: false, jumpShifts: "weak" },
    {
      "Penalty doubles": [
        ["1S 2D", "4.K83.AQT96.J752", "X"],
        ["1S 2D X -", "AKJ83.Q74.52.A86", "P"],
        ["1D 1H", "KJ73.64.Q62.K985", "1S"],
      ],
      "Over a double": [
        ["1H X", "83.KJ74.AQ62.K85", "XX"],
        ["1H X XX 1S - -", "83.KJ74.AQ62.K85", "4H"],
      ],
      "Weak jump shifts": [
        ["1D 1H", "KJT874.53.862.94", "2S"],
        ["1D 1H 2S -", "5.K84.AQJ73.KJ62", "P"],
      ],
    },
  );
});

describe("two over one", () => {
  testProblems(twoOverOne, {
    "Support doubles": [
      ["1C - 1S 2D", "K74.A83.62.AJ985", "X"],
      ["1C - 1S 2D", "K742.A83.6.AJ985", "2S"],
      ["1C - 1H X", "K74.A83.62.AJ985", "XX"],
      ["1C - 1S 2D X -", "AQJ83.K72.85.K64", "4S"],
      ["1C - 1S 2D X -", "AQ83.J72.8.97642", "2S"],
      ["1C - 1S 2D X -", "AQ83.K72.KJ5.Q64", "3NT"],
      ["1C - 1H X XX -", "Q83.KJ962.854.74", "2H"],
    ],
    "Cue-bid raises": [
      ["1H 1S", "83.KJ7.AQ62.J985", "2S"],
      ["1H 1S", "83.KJ74.9762.985", "3H"],
      ["1H 1S 2S -", "J74.AQ962.K73.Q4", "3H"],
      ["1H 1S 3H -", "K74.AQ962.K73.K4", "P"],
    ],
    "Negative doubles": [["1D 3C", "KJ73.AQ64.862.95", "X"]],
  });
});

describe("Acol", () => {
  testProblems(
    { ...acol, supportDoubles: true, jordan: true },
    {
      "Four-card majors": [
        ["1H 1S", "KJ3.J74.Q962.J85", "1NT"],
        ["1H 1S", "83.KJ74.Q962.J85", "2H"],
        ["1H X", "83.KJ74.AQ62.985", "2NT"],
      ],
      "Notrump rebids": [
        ["1D 1S X -", "KJ6.Q74.AQ87.A94", "1NT"],
        ["1D 1S X -", "KQ6.K74.AQ87.A94", "2NT"],
      ],
      "Support doubles": [["1C - 1S 2D", "K74.A83.6.AJ9852", "X"]],
    },
  );
});
