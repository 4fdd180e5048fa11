import { STANDARD_CARDS } from "@parlor/core/bridge";
import { testProblems } from "../../testing/problems.ts";

// Model-written hands, each with the call that ordinary teaching gives.

testProblems(STANDARD_CARDS.sayc, {
  "Natural responses": [
    ["1D -", "KJ742.J63.742.63", "1S"],
    ["1D -", "KJ42.J63.742.632", "P"],
    ["1C -", "KJ4.AQ3.Q742.Q63", "2NT"],
    ["1S - 2D -", "AKJ42.Q63.K4.742", "2NT"],
    ["1S - 2H - 2S -", "4.AKQ7532.K63.J4", "4H"],
    ["- - 1H -", "KQ42.A63.K63.742", "3H"],
    ["- - 1H -", "KQ42.63.AK63.742", "1S"],
  ],
});

testProblems(STANDARD_CARDS.sayc, {
  "Jacoby 2NT": [
    ["1S -", "KQ42.A63.A742.63", "2NT"],
    ["1S - 2NT -", "AJ753.KQ4.4.K742", "3D"],
    ["1S - 2NT - 3D -", "KQ42.A63.KQ4.742", "4S"],
  ],
});

testProblems(
  { ...STANDARD_CARDS.sayc, jacoby2NT: false },
  {
    "Without Jacoby 2NT": [
      ["1S -", "KQ42.A63.A742.63", "2D"],
      ["1S -", "K4.AQ3.KJ42.J742", "2NT"],
      ["1S - 2NT -", "AJ753.KQ4.Q4.J42", "3NT"],
      ["1S - 2D - 2S -", "KQ42.A63.A742.63", "4S"],
    ],
  },
);

testProblems(
  { ...STANDARD_CARDS.acol, jacoby2NT: true },
  {
    "Jacoby 2NT on Acol": [
      ["1H -", "A63.KQ42.A742.63", "2NT"],
      ["1S -", "K75.AJ63.J93.K73", "2C"],
    ],
  },
);

testProblems(
  { ...STANDARD_CARDS.sayc, splinters: true },
  {
    Splinters: [
      ["1S -", "KQ42.A632.4.K742", "4D"],
      ["1H -", "4.KQ42.A632.K742", "3S"],
      ["1S - 4D -", "AJ753.Q4.KQJ.J63", "4S"],
      ["1S - 4C -", "AJ753.Q4.AQ4.742", "4D"],
      ["1D - 1S -", "AQ42.AK4.KQ742.4", "4C"],
      ["1D -", "K63.4.AQ742.KJ63", "3H"],
      ["1D - 3H -", "Q42.KQJ4.KJ63.Q4", "3NT"],
    ],
  },
);

testProblems(STANDARD_CARDS.sayc, {
  "Without splinters": [
    ["1S -", "KQ42.A632.4.K742", "2NT"],
    ["1D - 1S -", "AQ42.AK4.KQ742.4", "4S"],
  ],
});

testProblems(
  { ...STANDARD_CARDS.sayc, drury: true },
  {
    Drury: [
      ["- - 1S -", "K42.A632.K742.63", "2C"],
      ["- - 1S - 2C -", "AQJ63.K74.J63.74", "2S"],
      ["- - 1S - 2C -", "AQJ63.K74.K63.74", "2D"],
      ["- - 1S - 2C -", "AQJ63.KQ4.KQ3.74", "4S"],
      ["- - 1S - 2C - 2S -", "K42.A632.K742.63", "P"],
      ["- - 1S - 2C - 2D -", "K42.A632.KJ42.63", "4S"],
    ],
  },
);

testProblems(
  { ...STANDARD_CARDS.sayc, invertedMinors: true },
  {
    "Inverted minors": [
      ["1D -", "A63.K4.KQ742.742", "2D"],
      ["1D -", "4.742.KQ742.J632", "3D"],
      ["1D - 2D -", "KQ4.A63.AJ63.742", "2NT"],
      ["1D - 2D -", "AKJ.4.AQ632.J742", "2S"],
      ["1D - 2D - 2NT -", "A63.K4.KQ742.Q42", "3NT"],
      ["1D - 3D -", "KQ4.A63.AJ63.742", "P"],
      ["- - 1D -", "4.742.KQ742.J632", "2D"],
    ],
  },
);

testProblems(
  { ...STANDARD_CARDS.sayc, forcingNotrump: true },
  {
    "Forcing 1NT": [
      ["1S -", "K42.A632.K742.63", "1NT"],
      ["1S - 1NT -", "AQ753.K4.K63.742", "2C"],
      ["1H - 1NT -", "KQ42.AQ753.J4.63", "2C"],
      ["1S - 1NT - 2C -", "K42.A632.K742.63", "3S"],
      ["1S - 1NT - 2C -", "4.KJ7532.Q632.63", "2H"],
      ["- - 1S - 1NT -", "AQ753.K4.K63.742", "P"],
    ],
  },
);

testProblems(
  { ...STANDARD_CARDS.sayc, jumpShifts: "weak" },
  {
    "Weak jump shifts": [
      ["1D -", "QJT742.63.742.63", "2S"],
      ["1D -", "AKQJ42.A4.K63.63", "1S"],
      ["1D - 2S -", "4.KQ42.AK742.Q63", "P"],
      ["1D - 2S -", "AK3.A4.AKJ42.742", "4S"],
    ],
  },
);
