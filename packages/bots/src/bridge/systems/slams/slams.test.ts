import { STANDARD_CARDS } from "@parlor/core/bridge";
import { describe, expect, test } from "vitest";
import { Bidder } from "../../bidding/bidder.ts";
import { auctionOf, handOf, testProblems } from "../../testing/problems.ts";
import { systemOf } from "../system-of.ts";

const { sayc, acol } = STANDARD_CARDS;
const KEY_CARD = { ...sayc, blackwood: "1430" };
const ASKED = "1S - 3S - 4NT -";

describe("1430", () =>
  testProblems(KEY_CARD, {
    "the answers count the king of trumps": [
      [ASKED, "K873.Q84.KJ72.J5", "5C"],
      [ASKED, "Q873.KQ4.KJ72.95", "5D"],
      [ASKED, "K873.A84.QJ72.95", "5H"],
      [ASKED, "KQ73.A84.J972.95", "5S"],
      [ASKED, "K8732.A84.QJ7.95", "5S"],
    ],
    "with no suit agreed, the last one bid is trumps": [
      ["1S - 4NT -", "KQ963.A84.K72.J5", "5S"],
      ["1S - 2C - 2H - 4NT -", "KQ963.KJ84.K7.J5", "5C"],
      ["1H 1S 4NT -", "A5.AK873.Q94.763", "5D"],
      ["2H - 4NT -", "85.KQJ873.Q94.76", "5C"],
    ],
    "over interference, a double shows none and a pass one": [
      ["1S - 3S - 4NT 5D", "Q873.KQ4.KJ72.95", "X"],
      ["1S - 3S - 4NT 5D", "K873.Q84.KJ72.J5", "P"],
      ["1S - 3S - 4NT 5D", "K873.A84.QJ72.95", "5H"],
      ["1S - 3S - 4NT X", "Q873.KQ4.KJ72.95", "XX"],
      ["1S - 3S - 4NT X", "K873.Q84.KJ72.J5", "P"],
      ["1S - 3S - 4NT X", "KQ73.A84.J972.95", "5D"],
    ],
    "the asker counts on the lower number": [
      [`${ASKED} 5D -`, "AQJ95.KQJ5.A.KQ2", "5S"],
      [`${ASKED} 5C -`, "AQJ95.KQJ5.A.KQ2", "5S"],
      [`${ASKED} 5C -`, "AQJ95.AQJ5.A.Q32", "6S"],
      [`${ASKED} 5C X`, "AQJ95.KQJ5.A.KQ2", "5S"],
      ["1S - 3S - 4NT 5D - -", "AQJ95.AQJ5.A.Q32", "6S"],
    ],
    "the higher number bids on": [
      ["1S - 4NT - 5D - 5S -", "AK963.A84.872.J5", "6S"],
      ["1S - 4NT - 5D - 5S -", "AKQ63.A84.K72.J5", "6D"],
      ["1S - 4NT - 5D - 5S -", "QJ963.KQ4.KQ2.J5", "P"],
      ["1S - 4NT - 5C - 5S -", "AK963.A84.A72.J5", "6S"],
      ["1S - 4NT - 5C - 5S -", "AJ963.KQ4.QJ2.J5", "P"],
    ],
    "the queen ask": [
      [`${ASKED} 5C -`, "AJ952.AKJ5.A.K32", "5D"],
      [`${ASKED} 5C - 5D -`, "K873.Q84.KJ72.J5", "5S"],
      [`${ASKED} 5C - 5D -`, "KQ73.984.KJ72.J5", "6D"],
      [`${ASKED} 5C - 5D -`, "KQ73.Q84.QJ72.95", "6S"],
      [`${ASKED} 5C - 5D - 5S -`, "A9542.AKJ5.A.K32", "P"],
      [`${ASKED} 5C - 5D - 6D -`, "A9542.AKJ5.A.K32", "6S"],
    ],
    "kings and grand slams": [
      [`${ASKED} 5S -`, "AJ952.AKQ5.A32.2", "5NT"],
      [`${ASKED} 5S - 5NT -`, "KQ73.984.K72.A95", "6D"],
      [`${ASKED} 5S - 5NT -`, "KQ73.984.J72.A95", "6S"],
      [`${ASKED} 5S - 5NT - 6D -`, "AJ952.AKQ5.AQ2.2", "7S"],
    ],
    "with a minor as trumps": [
      ["1D - 4NT - 5H -", "KQ5.KQ4.KQJ72.K5", "5S"],
      ["1D - 4NT - 5H - 5S -", "A85.A84.J9872.QJ", "5NT"],
      ["1C - 4NT - 5C -", "KQ5.A4.Q72.KQJ85", "P"],
    ],
  }));

describe("3014, on Acol", () =>
  testProblems(
    { ...acol, blackwood: "3014" },
    {
      "the first two answers change places": [
        ["1S - 4NT -", "QJ963.KQ4.KQ2.A5", "5D"],
        ["1S - 4NT -", "AK963.A84.K72.J5", "5C"],
      ],
    },
  ));

describe("plain Blackwood", () =>
  testProblems(sayc, {
    "only aces count": [
      ["1S - 4NT -", "KQ963.A84.K72.J5", "5D"],
      ["1S - 3S - 4NT 5D", "K873.A84.QJ72.95", "P"],
      [`${ASKED} 5C -`, "AKJ95.KQJ5.A.KQ2", "5S"],
      [`${ASKED} 5D -`, "AKJ95.KQJ5.A.KQ2", "6S"],
    ],
    Gerber: [
      ["1NT - 4C -", "AQ5.KJ84.A72.Q95", "4S"],
      ["1NT - 4C - 4H -", "K4.AQ2.KQJ875.K2", "4NT"],
    ],
    "control bids": [
      ["1S - 3S -", "AKJ952.KQ5.72.A2", "4C"],
      ["1S - 3S - 4C -", "Q873.J84.AK72.95", "4D"],
      ["1S - 3S - 4C -", "KQ73.QJ4.QJ72.95", "4S"],
      ["1S - 3S - 4C - 4S -", "AKJ952.KQ5.72.A2", "P"],
    ],
    "the grand slam force": [
      ["1H -", "A.K8643.AKQJT85.", "5NT"],
      ["1H - 5NT -", "KQ5.AQ752.72.QJ3", "7H"],
      ["1H - 5NT -", "KQ5.AJ752.72.KJ3", "6H"],
    ],
    "five of a major asks for good trumps": [
      ["1S - 3S -", "J9874.AKQ.A.AKJ2", "5S"],
      ["1S - 3S - 5S -", "KQ65.J84.KJ72.95", "6S"],
    ],
    "a quantitative raise": [
      ["1NT - 4NT -", "AQ5.KJ84.A72.K95", "6NT"],
      ["1NT - 4NT -", "AQ5.KJ84.A72.J95", "P"],
    ],
  }));

test("a person's direct 4NT is read by the card, with no doubt", () => {
  const readBy = (card) => new Bidder(systemOf(card)).explain(auctionOf("1S - 4NT"), "None")[2];
  expect(readBy(KEY_CARD)).toMatchObject({ name: "Roman Key Card", agrees: "S", isGuess: false });
  expect(readBy(sayc)).toMatchObject({ name: "Blackwood", agrees: "S", isGuess: false });
  expect(readBy({ ...sayc, blackwood: "none" }).isGuess).toBe(true);
});

test("with the asks turned off, no rule makes one", () => {
  for (const card of Object.values(STANDARD_CARDS)) {
    const { chapters } = systemOf({ ...card, blackwood: "none", gerber: false });
    const asks = chapters
      .flatMap(({ sections }) => sections.flatMap(({ rules }) => rules))
      .filter(({ name, id }) => ["Blackwood", "Gerber"].some((ask) => ask === name || ask === id));
    expect(asks).toEqual([]);
  }
});

test("simulation bids no slam with two key cards missing", () => {
  const bidder = new Bidder(systemOf(KEY_CARD));
  const { call } = bidder.choose(handOf("KQJT952.KQJ5.K.K"), auctionOf(`${ASKED} 5H -`), "All");
  expect(call).toBe("5S");
});
