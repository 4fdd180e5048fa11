import { STANDARD_CARDS } from "@parlor/core/bridge";
import { testProblems } from "../../testing/problems.ts";

// Model-written hands, each with the call that ordinary teaching gives.

testProblems(STANDARD_CARDS["2/1"], {
  "Two over one": [
    ["1S -", "63.K42.AQ742.KJ3", "2D"],
    ["1S -", "63.K42.AQ742.Q63", "1NT"],
    ["1S -", "K63.AQ42.K63.Q42", "2C"],
    ["1D -", "K63.Q42.K63.QJ42", "2NT"],
    ["1S - 2H -", "AQ742.K63.K63.74", "4H"],
    ["1S - 2H -", "AQ742.K63.AQ3.74", "3H"],
    ["1S - 2D -", "AQ742.K63.74.K63", "2NT"],
    ["1S - 2D -", "AQ742.KQ3.A4.K63", "2NT"],
    ["1S - 2D -", "AKQJ42.K63.74.K6", "3S"],
    ["1S - 2D - 2H -", "K63.74.AQ742.KJ3", "2S"],
    ["1S - 2D - 2S -", "K63.74.AQ742.KJ3", "4S"],
    ["1S - 2D - 2S -", "K63.A4.AQ742.QJ3", "3S"],
    ["1S - 2D - 2S -", "63.K42.AQ742.KJ3", "2NT"],
    ["1S - 2D - 2NT - 3NT -", "AQ742.KQ3.A4.K63", "4NT"],
    ["1S - 2H -", "AQ852.KJ74.AJ6.7", "4C"],
    ["1S - 2D -", "AQ852.7.KQJ3.K74", "3H"],
    ["1S - 2D - 3H -", "74.KQ5.AT963.AJ4", "3NT"],
    ["1C -", "K7.A85.K63.AJ742", "2C"],
    ["1H 1S - 2H -", "AQJ852.7.AK63.K4", "4S"],
    ["1H X - 2S -", "AQ85.7.AKJ6.KQ74", "4S"],
    ["1S - 1NT - 2C -", "63.K42.AQ742.Q63", "2NT"],
    ["1S - 1NT - 2C -", "63.AQJ742.K42.63", "3H"],
    ["- - 1S - 2D -", "AQ742.K63.K63.74", "P"],
  ],
});

testProblems(
  { ...STANDARD_CARDS["2/1"], forcingNotrump: false },
  {
    "Two over one without a forcing 1NT": [
      ["1S -", "63.K42.AQ742.Q63", "1NT"],
      ["1S -", "K42.A632.K742.63", "3S"],
      ["1S - 1NT -", "AQ742.K63.K63.74", "P"],
      ["1S - 1NT - 2H -", "63.K42.AQ742.Q63", "2NT"],
    ],
  },
);
