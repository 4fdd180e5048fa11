import { STANDARD_CARDS } from "@parlor/core/bridge";
import { testProblems } from "../../testing/problems.ts";

// Model-written hands, each with the call that ordinary teaching gives.

testProblems(STANDARD_CARDS.acol, {
  Acol: [
    ["1S -", "K63.74.Q742.Q632", "2S"],
    ["1H -", "K742.Q85.K963.74", "1S"],
    ["1H -", "K74.Q85.K63.8742", "1NT"],
    ["1D -", "K74.85.KJ63.8742", "2D"],
    ["1H - 2C -", "AQ85.KJ74.K6.K74", "2NT"],
    ["1S -", "K632.74.AQ42.J63", "3S"],
    ["1S -", "K63.74.AQ742.J63", "2D"],
    ["1S -", "63.742.AQ742.K63", "2D"],
    ["1S -", "KQ42.A63.A742.63", "2D"],
    ["1D -", "K63.Q42.K63.QJ42", "2NT"],
    ["1D -", "K63.AQ2.K63.Q742", "3NT"],
    ["1H - 1S -", "K4.AQ42.KQ63.J42", "1NT"],
    ["1H - 1S -", "K4.AQ42.KQ63.K42", "2NT"],
    ["1H - 1S -", "K4.AQ42.AQ63.KJ2", "3NT"],
    ["1H - 2C -", "K4.AQ42.KQ63.J42", "2NT"],
    ["1H - 2C - 2NT -", "742.K63.74.AQJ42", "3H"],
    ["1H - 2C - 2H -", "742.63.K63.AQ742", "P"],
    ["1H - 2C - 2D -", "742.K63.J4.AQJ42", "3H"],
    ["1H - 2H -", "K4.AQ42.KQ63.K42", "2NT"],
    ["1H - 2H -", "K4.AQ42.AQ63.KJ2", "3NT"],
    ["1H - 2H - 2NT -", "74.K63.AJ42.J742", "3NT"],
    ["1H - 2H - 2NT -", "74.K632.AJ42.J74", "4H"],
    ["1H - 1S - 1NT -", "AQ742.63.KJ4.J42", "3S"],
  ],
});
