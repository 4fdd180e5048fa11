import { pickUp, seeded } from "@parlor/core";
import { cardsIn, highCardPoints, sortCards } from "@parlor/core/bridge";
import { chooserOf } from "@parlor/core/bridge/internal";
import { describe, expect, test } from "vitest";
import { sourcesAt, stateOf } from "../testing/play.ts";
import { hiddenHands } from "./hidden-hands.ts";

function dealsAt(state, changes, readsSignals) {
  const sources = sourcesAt(state, changes, readsSignals);
  const hidden = hiddenHands(sources, chooserOf(state.play), 320, pickUp(seeded("deals")));
  return Array.from({ length: 320 }, hidden.draw);
}

const shareOf = (deals, holds) => deals.filter(holds).length / deals.length;

const HANDS = {
  N: "764.K52.Q943.J85",
  E: "Q83.9863.JT.7632",
  S: "AJ2.AQ4.AK62.KT9",
  W: "KT95.JT7.875.AQ4",
};

test.each(["", "S5 S4"])("the hidden hands agree with the auction, after %j", (cards) => {
  const deals = dealsAt(stateOf(HANDS, "1NT P 3NT P P P", cards));
  const isInRange = ({ S }) => highCardPoints(S) >= 15 && highCardPoints(S) <= 17;
  expect(shareOf(deals, isInRange)).toBeGreaterThan(0.85);
});

test("a hand that has shown out is dealt no more of the suit, and every card is dealt once", () => {
  const uneven = { ...HANDS, E: "Q83.98763..76432", W: "KT95.JT.JT875.AQ" };
  const state = stateOf(uneven, "2NT P 3NT P P P", "DJ D3 C2");
  const unseen = sortCards([...state.play.hands.E, ...state.play.hands.W]);
  for (const { E, W } of dealsAt(state)) {
    expect([cardsIn(E, "D").length, E.length]).toEqual([0, 12]);
    expect(sortCards([...E, ...W])).toEqual(unseen);
  }
});

test("calls and cards that no hand fits still leave deals to try", () => {
  // West holds 21 points and sees 6 in dummy, so South cannot have the 20 that 2NT shows.
  const strong = { ...HANDS, S: HANDS.W, W: HANDS.S };
  const deals = dealsAt(stateOf(strong, "2NT P 7NT X XX P P P", "DA D3 DJ D8"));
  expect(new Set(deals.map(({ S }) => S.join())).size).toBeGreaterThan(20);
});

test("a fourth-highest two leaves its leader with four cards", () => {
  const hands = { ...HANDS, S: "AJ5.AQ4.AK62.KT9", W: "KT92.JT7.875.AQ4" };
  const deals = dealsAt(stateOf(hands, "2NT P 3NT P P P", "S2 S4"));
  expect(shareOf(deals, ({ W }) => cardsIn(W, "S").length > 3)).toBeLessThan(0.1);
});

describe("when West follows to declarer's diamond with the eight", () => {
  const hands = { N: "654.73.KQJT5.762", E: "T93.JT98.A63.QT9", W: "QJ872.Q52.82.J85" };
  const state = stateOf(hands, "2NT P 3NT P P P", "S7 S4 S9 SK D4 D8 DK");
  const hadTwo = ({ W }) => cardsIn(W, "D").length === 1;

  test("East believes it, but not wholly", () => {
    const deals = dealsAt(state).filter(({ W }) => cardsIn(W, "D").length > 0);
    expect(shareOf(deals, hadTwo)).toBeGreaterThan(0.75);
    expect(shareOf(deals, hadTwo)).toBeLessThan(1);
  });

  test("it is read by the card, or not at all", () => {
    const [standard, unread, upsideDown] = [
      dealsAt(state),
      dealsAt(state, {}, false),
      dealsAt(state, { count: "upside-down" }),
    ].map((deals) => shareOf(deals, ({ W }) => cardsIn(W, "D").length === 2));
    expect(standard).toBeLessThan(unread);
    expect(unread).toBeLessThan(upsideDown);
  });
});

test("declarer reads a defender's encouragement", () => {
  const hands = { N: "KJ73.J75.KJ4.Q32", S: "AQT98.T63.AQ.KJ7", W: "64.AK84.9753.T84" };
  const queenWithEast = (card) =>
    shareOf(dealsAt(stateOf(hands, "1S P 3S P 4S P P P", `HA H5 ${card}`)), ({ E }) =>
      E.includes("HQ"),
    );
  expect(queenWithEast("H9")).toBeGreaterThan(queenWithEast("H2") + 0.15);
});

test("an honour that falls is more often a singleton than one of two equals", () => {
  // Restricted choice: with nine cards missing the queen and jack, the odds are nearly two to one.
  const hands = { N: "AT973.852.J96.96", S: "K842.AKQ.AK4.AK3", E: "Q.JT96.T873.T742" };
  const deals = dealsAt(stateOf(hands, "6S P P P", "H7 H2 H9 HA SK S5 S3 SQ S2 S6"));
  expect(shareOf(deals, ({ W }) => W.includes("SJ"))).toBeGreaterThan(0.55);
});

test("a low card is believed more from a defender who has been seen to signal", () => {
  const hands = { N: "654.73.KQJT5.762", E: "T93.JT98.A63.QT9", W: "QJ872.Q5.82.8543" };
  const oddDiamondsAfter = (clubs) =>
    shareOf(
      dealsAt(stateOf(hands, "2NT P 3NT P P P", `S7 S4 S9 SK ${clubs} D4 D2 DK`)),
      ({ W }) => cardsIn(W, "D").length % 2 === 0,
    );
  const [highLow, upwards] = ["CA C8 C2 C9 CK C3 C6 CT", "CA C3 C2 C9 CK C4 C6 CT"];
  expect(oddDiamondsAfter(highLow)).toBeGreaterThan(oddDiamondsAfter(upwards));
});

test.each(["", "HJ H2"])(
  "a contract that was set suggests its fit and values, after %j",
  (cards) => {
    const bid = stateOf(
      { ...HANDS, N: "Q764.K52.Q94.J85", E: "83.9863.JT3.7632" },
      "4S P P P",
      cards,
    );
    const deals = dealsAt({ ...bid, auction: { dealer: "S", calls: [] } });
    const ours = ({ N, S }) => [...N, ...S];
    expect(shareOf(deals, (deal) => cardsIn(ours(deal), "S").length >= 7)).toBeGreaterThan(0.85);
    expect(shareOf(deals, (deal) => highCardPoints(ours(deal)) >= 20)).toBeGreaterThan(0.85);
  },
);
