import { STANDARD_CARDS } from "@parlor/core/bridge";
import { describe } from "vitest";
import { testProblems } from "../../testing/problems.ts";

describe.each(Object.entries(STANDARD_CARDS))("on %s", (_, card) => {
  testProblems(card, {
    "a try for a slam is not left in": [
      ["1S - 2C - 4H -", "K843.52.Q8.AQJ62", "4S"],
      ["1S 2D 4C -", "AQ853.K74.Q62.J3", "4S"],
      ["2H - 3H - 4C -", "K84.Q52.J873.962", "4H"],
      ["1H - 1S - 2C - 3C - 4C -", "AQT72.3.AT5.8542", "5C"],
    ],
    "notrump at a high level": [
      ["4H X - 4NT -", "AQ85.8.AKJ72.K93", "5D"],
      ["1C - 1H - 1S - 2NT - 5NT -", "J96.A762.Q74.A74", "6NT"],
    ],
    "five of a major asks about their suit": [
      ["1H 2S 5H -", "8.AQJ53.KQ2.K963", "6H"],
      ["1H 2S 5H -", "84.AQJ53.KQ2.K93", "P"],
    ],
    "when the hand is ours, they do not play undoubled": [
      ["1S - 3S - 4S 5C - -", "KJ84.A52.Q873.J2", "X"],
      ["2C 2S - 4S - -", "984.752.Q873.962", "X"],
      ["1H 4C - -", "AKJ4.AQJ53.KQ2.3", "X"],
    ],
    "answering a high double": [
      ["4H X -", "KJ98.5.Q732.9632", "4S"],
      ["5C X -", "KQJ9842.52.Q73.6", "5S"],
      ["5C X -", "984.9752.Q73.962", "P"],
    ],
    "the same values are bid once": [["1D 1S 2D 2S 3D 3S - -", "84.A5.KQJ853.K62", "P"]],
  });
});

describe("with a weak notrump", () => {
  testProblems(STANDARD_CARDS.acol, {
    "opener's 2NT in competition is strong": [["1H 1S 2C -", "KJ4.AQ85.KQ3.J92", "2NT"]],
  });
});
