import { describe, expect, test } from "vitest";
import { Bidder } from "./bidding/bidder.ts";
import { SAYC } from "./sayc/system.ts";

// Model-written hands, each with the call that ordinary teaching gives. North deals, nobody is vulnerable.
const PROBLEMS = {
  Openings: [
    ["", "KQ4.AJ63.742.K63", "1C"],
    ["", "KJ4.A742.Q63.Q63", "P"],
    ["", "KQT742.63.Q63.63", "2S"],
    ["", "AKQJ742.AK.A63.4", "2C"],
    ["- -", "63.K63.AKJ63.742", "1D"],
    ["- -", "KJ4.A742.Q63.Q63", "1C"],
    ["- - -", "AQ742.K63.Q63.63", "1S"],
    ["- - -", "63.AQ742.KJ4.J63", "P"],
    ["- - -", "4.KQJ7532.Q63.63", "P"],
    ["- - -", "AQJ742.K4.K63.63", "2S"],
  ],
  Notrump: [
    ["1NT -", "K4.4.KQJ7532.AQ4", "4C"],
    ["1NT - 4C - 4H -", "KQJ7532.4.KQ4.AQ", "4S"],
    ["1NT - 4C - 4H - 4S -", "A4.KQJ4.J742.KJ4", "P"],
    ["1NT - 2C - 2D - 2S -", "AQ4.KJ4.A742.K63", "4S"],
    ["1NT - 2C - 2S - 3S -", "AQ63.KJ4.A63.J63", "P"],
    ["1NT - 2C - 2S - 3S -", "AQ63.KJ4.A4.K742", "4S"],
    ["1NT - 2D - 2H -", "63.KQ7532.Q63.63", "3H"],
    ["1NT - 2D - 2H - 3H -", "AQ4.KJ.Q742.K742", "P"],
    ["1NT - 2D - 2H - 2S -", "AQ4.KJ.A742.J742", "P"],
    ["1NT - 2D - 2H - 2S -", "AQ.KJ4.A742.J742", "3H"],
    ["1NT - 2H - 2S - 4H -", "AQ.KJ4.A742.J742", "P"],
    ["1NT - 2H - 2S - 4H -", "AQ4.KJ.A742.J742", "4S"],
    ["2NT - 3H - 3S -", "AQ742.4.KQ742.63", "4D"],
  ],
  "Interference over notrump": [
    ["1NT 2S", "63.63.KQJ742.A63", "3D"],
    ["1NT - 2D X XX -", "63.Q7532.4.86432", "2H"],
    ["1NT - 2C 2S - -", "63.KQ63.A742.K63", "3S"],
    ["1NT - 2C 2S - -", "K63.KQ63.A63.742", "3NT"],
    ["1C 1NT 2C", "KQ742.742.742.63", "2S"],
    ["1NT 2C -", "742.4.63.KQJ7532", "P"],
  ],
  Rebids: [
    ["1C - 1H -", "A4.4.KJ4.AKQJ742", "3NT"],
    ["1D - 1H -", "AQJ4..AK865.AT87", "2S"],
    ["1S - 1NT -", "AKJ742.AQ4.K4.63", "3S"],
    ["1S - 1NT - 2H -", "4.K742.Q742.J742", "P"],
    ["1S - 1NT - 2NT -", "4.QJ7532.K63.742", "3H"],
    ["1S - 1NT - 2NT -", "4.KQJ742.K63.742", "4H"],
    ["1H - 1S - 2D -", "KQ63.63.742.Q742", "2H"],
    ["1D - 1S - 1NT - 2H -", "K63.Q63.AQ63.Q63", "2S"],
    ["1D - 1S - 1NT - 2H -", "K4.Q742.AQ63.Q63", "P"],
    ["1D - 1H - 1NT - 2S -", "K63.Q63.AQ63.Q63", "3H"],
    ["1D - 1H - 1NT - 2S -", "K63.Q4.AQ63.Q742", "2NT"],
    ["1D - 1H - 1S - 1NT -", "KQ63..AQJ63.Q742", "2C"],
    ["1D - 1H - 1S - 3S -", "KQ63.63.AQ63.J63", "P"],
    ["1S - 2D - 2H - 2S -", "AQ742.KQ63.63.Q4", "P"],
    ["1S - 2H - 3D -", "Q4.AJ7532.K4.742", "3H"],
    ["2C - 2H - 2S -", "63.KQJ63.K742.63", "3D"],
  ],
  "Shortness keeps a hand out of 3NT": [
    ["1D - 2C - 2D -", "KJ4.4.K63.AKJ742", "2S"],
    ["1C 1D", "A4.4.A742.AJ7532", "2D"],
  ],
  Slams: [
    ["1C - 2S - 3D -", "AKJ76..K86.AKJT5", "4C"],
    ["1D - 2S - 2NT -", "AKQJT4.A4.K63.63", "3S"],
    ["1H - 2NT -", "K4.AQ742.KQ4.Q63", "3NT"],
    ["1H - 2NT -", "A4.AK742.KQ4.Q63", "3H"],
    ["1H - 2NT - 3D -", "AK4.KQ63.742.A63", "4NT"],
    ["1H - 2NT - 3D -", "Q63.K742.KQJ.K63", "4H"],
    ["1S - 3S -", "AKJ742.63.AKQ.A4", "4C"],
    ["1H - 3H - 4C - 4H -", "K4.AK7532.63.AK4", "P"],
    ["1S - 3S - 4NT - 5H -", "AKQ742.4.KQJ4.A4", "5NT"],
    ["1H - 2C - 3C - 4NT - 5D - 5S -", "K4.AQ742.63.KJ63", "5NT"],
  ],
  Competition: [
    ["1S - 3S X", "AQ742.K63.K63.63", "P"],
    ["1S - 2S X", "AQ742.A4.KJ63.K4", "3D"],
    ["1H 2C", "A63.KQ63.Q742.63", "3H"],
    ["1H 1S", "KJ4.63.Q742.K742", "1NT"],
    ["1H 1S", "63.63.AKJ63.K742", "2D"],
    ["1H 1S", "63.63.AQ63.KJ742", "X"],
    ["1D 1S X - 1NT -", "63.KQ63.A63.AJ63", "3NT"],
    ["1D 1S X - 2D -", "63.KQ63.A63.Q742", "3D"],
    ["1H X", "63.4.KQT7532.742", "3D"],
    ["1S - 2S 3H", "AQ742.742.KQ4.Q4", "P"],
    ["1S - 2S 3H", "AK7532.4.KQ4.742", "3S"],
    ["1C 3H - -", "A4.63.AK63.AQJ63", "X"],
    ["1D 1S - 1NT -", "AQ742.KQ63.63.63", "2H"],
    ["1D 1H - 1S -", "4.AQJ63.63.KQ742", "2C"],
    ["1C X -", "KQ63.AJ63.Q4.742", "2C"],
    ["1C X 1H", "63.KQT4.A742.J63", "X"],
    ["1H X - 2S -", "KQ63.63.AJ63.Q63", "P"],
    ["3D X -", "KQ63.AJ63.63.Q63", "4D"],
    ["2H", "A4.K4.AKQJ742.Q4", "3NT"],
    ["- 1D - 1H", "KQ63.63.63.AQ742", "X"],
    ["1D - 1NT - -", "KQ63.KJ63.4.Q742", "X"],
    ["1D 1S 2H -", "AQ7.K8.A9652.872", "2NT"],
    ["2S 3D 3S - - X - 4H", "AQ9743.2.976.J73", "P"],
    ["1H 2S 3H 3S 4H", "KQJ743.2.976.J73", "P"],
    ["1H - - 2S -", "K4.A63.K742.Q742", "4S"],
  ],
};

const bidder = new Bidder(SAYC);

describe.each(Object.entries(PROBLEMS))("%s", (_, problems) => {
  test.each(problems)("after '%s', %s calls %s", (auction, hand, call) => {
    const calls = auction.replaceAll("-", "P").split(" ").filter(Boolean);
    const cards = hand
      .split(".")
      .flatMap((ranks, at) => [...ranks].map((rank) => "SHDC"[at] + rank));
    expect(bidder.choose(cards, { dealer: "N", calls }, "None").call).toBe(call);
  });
});
