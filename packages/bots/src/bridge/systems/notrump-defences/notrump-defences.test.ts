import { STANDARD_CARDS } from "@parlor/core/bridge";
import { describe } from "vitest";
import { testProblems } from "../../testing/problems.ts";

const { sayc, acol, "2/1": twoOverOne } = STANDARD_CARDS;

const MAJORS = "KQ874.AJ952.5.96";
const HEARTS = "K3.AQJ852.852.96";
const SPADES_AND_CLUBS = "KQJ74.5.85.AJ962";
const FIFTEEN = "KQ7.AJ9.KJ52.J96";

describe("Cappelletti", () => {
  testProblems(sayc, {
    Entering: [
      ["1NT", MAJORS, "2D"],
      ["1NT", HEARTS, "2C"],
      ["1NT", SPADES_AND_CLUBS, "2S"],
      ["1NT", "5.96.KQ874.AJ952", "2NT"],
      ["1NT", "KQ7.AJ9.KQ52.K96", "X"],
      ["1NT", FIFTEEN, "P"],
      ["1NT", "QJ874.KJ52.5.962", "P"],
      ["1NT - -", "QJ874.KJ952.5.96", "2D"],
      ["1NT - 2D", "KQJ874.52.A52.96", "2S"],
    ],
    Advancing: [
      ["1NT 2C -", "Q74.93.K874.J852", "2D"],
      ["1NT 2C - 2D -", HEARTS, "2H"],
      ["1NT 2C - 2D -", "K3.852.AQJ852.96", "P"],
      ["1NT 2D -", "3.5.KQJ8742.J852", "P"],
      ["1NT 2D -", "A952.K3.A874.852", "3S"],
      ["1NT 2S -", "3.Q874.K874.J852", "2NT"],
      ["1NT 2S - 2NT -", SPADES_AND_CLUBS, "3C"],
      ["1NT 2NT -", "Q874.J874.3.J852", "3C"],
    ],
  });
});

describe("natural, against a weak notrump", () => {
  testProblems(acol, {
    Entering: [
      ["1NT", HEARTS, "2H"],
      ["1NT", FIFTEEN, "X"],
      ["1NT", "93.KQJ852.Q52.96", "P"],
      ["1NT - -", "93.KQJ852.Q52.Q6", "2H"],
    ],
    "After the double": [
      ["1NT X -", "Q74.93.K874.J852", "P"],
      ["1NT X -", "74.J9863.874.852", "2H"],
      ["1NT X 2H", "74.KJ93.K874.852", "X"],
      ["1NT X 2H", "KJ874.93.Q87.852", "2S"],
      ["1NT X 2H", "K74.Q93.AJ87.J52", "3NT"],
    ],
  });
});

describe("Landy", () => {
  testProblems(
    { ...acol, notrumpDefence: "landy" },
    {
      "Two clubs for the majors": [
        ["1NT", MAJORS, "2C"],
        ["1NT", HEARTS, "2H"],
        ["1NT 2C -", "952.K3.Q874.J852", "2S"],
        ["1NT 2C -", "952.K83.Q874.852", "2D"],
        ["1NT 2C - 2D -", "KQ87.AJ952.5.K96", "2H"],
      ],
      "Our side's bidding over it": [["1NT 2C", "K74.Q93.AJ87.J52", "X"]],
    },
  );
});

describe("DONT", () => {
  testProblems(
    { ...twoOverOne, notrumpDefence: "dont" },
    {
      Entering: [
        ["1NT", MAJORS, "2H"],
        ["1NT", HEARTS, "X"],
        ["1NT", SPADES_AND_CLUBS, "2C"],
        ["1NT", "KQJ74.5.AJ962.85", "2D"],
        ["1NT", "AQJ852.K3.852.96", "2S"],
      ],
      Advancing: [
        ["1NT X -", "Q74.93.K874.J852", "2C"],
        ["1NT X - 2C -", HEARTS, "2H"],
        ["1NT 2C -", "952.K874.Q8743.5", "2D"],
        ["1NT 2C - 2D -", SPADES_AND_CLUBS, "2S"],
        ["1NT 2C -", "95.K874.Q87.8543", "P"],
        ["1NT 2H -", "952.K3.Q874.J852", "2S"],
        ["1NT 2H -", "95.K83.Q874.J852", "P"],
      ],
      "Our side's bidding over it": [["1NT X", "K74.Q93.K987.852", "XX"]],
    },
  );
});
