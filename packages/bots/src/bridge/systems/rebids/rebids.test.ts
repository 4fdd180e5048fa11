import { STANDARD_CARDS } from "@parlor/core/bridge";
import { expect, test } from "vitest";
import { testProblems } from "../../testing/problems.ts";
import { notrumpLadder } from "./notrump-ladder.ts";

// Model-written hands, each with the call that ordinary teaching gives.

test.each([
  ["sayc", 15, 17, [12, 14], [18, 19]],
  ["sayc", 14, 16, [12, 13], [17, 18]],
  ["sayc", 16, 18, [12, 15], [19, 19]],
  ["sayc", 12, 14, [15, 17], [18, 19]],
  ["acol", 12, 14, [15, 16], [17, 18]],
  ["sayc", 10, 12, [13, 16], [17, 18]],
])("%s with a notrump of %i-%i rebids 1NT with %j and 2NT with %j", (base, min, max, ...ranges) => {
  const { cheapest, jump } = notrumpLadder({ ...STANDARD_CARDS[base], notrump: { min, max } });
  expect([cheapest, jump].map((range) => [range.min, range.max])).toEqual(ranges);
});

testProblems(
  { ...STANDARD_CARDS.sayc, notrump: { min: 12, max: 14 } },
  {
    "After a weak notrump": [
      ["1D - 1H -", "KQ42.A4.AQ63.J42", "1NT"],
      ["1D - 1H - 1NT -", "A63.KQ42.742.J63", "3NT"],
      ["1D - 1H - 1NT -", "763.KQ42.742.J63", "P"],
      ["1S - 2C -", "AQ753.KQ4.A63.J4", "2NT"],
    ],
  },
);

testProblems(
  { ...STANDARD_CARDS.sayc, notrump: { min: 16, max: 18 } },
  {
    "After a notrump of 16 to 18": [
      ["1D - 1S -", "KQ4.A42.AQ63.742", "1NT"],
      ["1D - 1S -", "KQ4.AK2.AQ63.J42", "2NT"],
    ],
  },
);

testProblems(
  { ...STANDARD_CARDS.sayc, newMinorForcing: true },
  {
    "New minor forcing": [
      ["1D - 1S - 1NT -", "AQ742.K63.Q4.763", "2C"],
      ["1D - 1S - 1NT - 2C -", "K63.A42.KQ63.742", "2S"],
      ["1D - 1S - 1NT - 2C -", "K63.A42.KQ63.Q42", "3S"],
      ["1D - 1S - 1NT - 2C -", "K6.A742.KQ63.742", "2H"],
      ["1D - 1S - 1NT - 2C - 2S -", "AQ742.K63.A4.J63", "4S"],
      ["1D - 1S - 1NT - 2C - 2NT -", "AQ742.K63.Q4.763", "P"],
      ["1D - 1S - 2NT -", "AQ742.K63.74.763", "3C"],
      ["1D - 1S - 2NT - 3C -", "K63.AQ2.AKJ3.Q42", "3S"],
    ],
  },
);

testProblems(
  { ...STANDARD_CARDS.acol, newMinorForcing: true },
  {
    "New minor forcing on Acol": [["1D - 1S - 1NT -", "AQ742.K63.74.J63", "2C"]],
  },
);

testProblems(STANDARD_CARDS.sayc, {
  "Without new minor forcing": [["1D - 1S - 1NT -", "AQ742.K63.Q4.763", "2NT"]],
});

testProblems(STANDARD_CARDS.sayc, {
  "Fourth suit forcing for a round": [
    ["1D - 1S - 2C -", "AQ742.742.K4.Q63", "2H"],
    ["1D - 1S - 2C - 2H -", "K63.4.AQ742.K742", "2S"],
    ["1D - 1S - 2C - 2H -", "K63.4.AQ742.AK42", "3S"],
    ["1D - 1S - 2C - 2H - 2S -", "AQ742.742.K4.Q63", "P"],
  ],
});

testProblems(
  { ...STANDARD_CARDS.sayc, fourthSuit: "game" },
  {
    "Fourth suit forcing to game": [
      ["1D - 1S - 2C -", "AQ742.742.K4.A63", "2H"],
      ["1D - 1S - 2C - 2H -", "K63.4.AQ742.AK42", "2S"],
      ["1D - 1S - 2C - 2H - 2S -", "AQ742.742.K4.A63", "4S"],
    ],
  },
);

testProblems(
  { ...STANDARD_CARDS.sayc, fourthSuit: "natural" },
  {
    "A natural fourth suit": [
      ["1D - 1S - 2C -", "AQ742.AK42.74.63", "2H"],
      ["1D - 1S - 2C -", "AQ742.KJ2.K4.J63", "3NT"],
    ],
  },
);
