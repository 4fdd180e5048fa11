import { pickUp, seeded, shuffle, unwrap } from "@parlor/core";
import {
  boardOf,
  bridgeBoard,
  bySeat,
  SEATS,
  shuffleDeal,
  sortCards,
  suitOf,
} from "@parlor/core/bridge";
import { describe, expect, test } from "vitest";
import { Bidder } from "./bidding/bidder.ts";
import { preferencesOf } from "./play/card-preferences.ts";
import { explainCard } from "./play/explain.ts";
import { knowledgeOf } from "./play/knowledge.ts";
import { standardLead } from "./play/leads.ts";
import { regretIn } from "./play/regret.ts";
import { sampleDeals } from "./play/samples.ts";
import { createRobot } from "./robot.ts";
import { SAYC } from "./systems/system-of.ts";

const robot = createRobot({ strength: "novice" });

const handOf = (text) =>
  text.split(".").flatMap((ranks, suit) => [...ranks].map((rank) => "SHDC"[suit] + rank));

function adviceAt(state, adviser = robot) {
  const prompt = bridgeBoard.prompt(state);
  const view = bridgeBoard.view(state, prompt.seat);
  return adviser.advise({ prompt, view, chance: seeded("robot") });
}

const after = (state, move) => unwrap(bridgeBoard.apply(state, move)).state;

/** South deals, and nobody is vulnerable. */
function stateOf(hands, calls, cards) {
  const deal = bySeat((seat) => handOf(hands[seat]));
  const words = (text) => text.split(" ").filter(Boolean);
  return [
    ...words(calls).map((call) => ({ kind: "call", call })),
    ...words(cards).map((card) => ({ kind: "card", card })),
  ].reduce(after, bridgeBoard.start({ board: boardOf(11, deal) }, "").state);
}

function sightAt(state) {
  const view = bridgeBoard.view(state, bridgeBoard.prompt(state).seat);
  return knowledgeOf(view, view.play);
}

/** The same board to the player who acts next, with the cards that he cannot see dealt again. */
function reshuffled(state, dice) {
  const { hands: seen } = bridgeBoard.view(state, bridgeBoard.prompt(state).seat);
  const held = state.play?.hands ?? state.board.deal;
  const pack = shuffle(
    dice,
    SEATS.flatMap((seat) => (seen[seat] ? [] : held[seat])),
  );
  const hands = bySeat((seat) => seen[seat] ?? sortCards(pack.splice(0, held[seat].length)));
  const deal = bySeat((seat) => [
    ...hands[seat],
    ...state.board.deal[seat].filter((card) => !held[seat].includes(card)),
  ]);
  return {
    ...state,
    board: { ...state.board, deal },
    ...(state.play && { play: { ...state.play, hands } }),
  };
}

test("shuffling the hidden hands never changes a call or a card", () => {
  const dice = pickUp(seeded("hidden"));
  const twin = createRobot({ strength: "novice" });
  let { state } = bridgeBoard.start({ board: boardOf(1, shuffleDeal(dice)) }, "");
  while (bridgeBoard.prompt(state)) {
    const advice = adviceAt(state);
    expect(adviceAt(reshuffled(state, dice), twin)).toEqual(advice);
    state = after(state, advice.move);
  }
  expect(state.phase).toBe("finished");
});

test.each([
  ["KQJ73", "NT", "K"],
  ["QJT4", "H", "Q"],
  ["KJ752", "NT", "5"],
  ["KJT52", "NT", "J"],
  ["KQ752", "NT", "5"],
  ["KQ752", "H", "K"],
  ["A8642", "NT", "4"],
  ["A8642", "H", "A"],
  ["Q73", "H", "3"],
  ["83", "H", "8"],
])("the standard lead from spades %s, at %s, is the %s", (ranks, strain, rank) => {
  expect(standardLead(handOf(ranks), strain).card).toBe(`S${rank}`);
});

describe("against South's 3NT", () => {
  const HANDS = {
    N: "764.K52.Q943.J85",
    E: "Q83.9863.JT.7632",
    S: "AJ2.AQ4.AK62.KT9",
    W: "KT95.JT7.875.AQ4",
  };

  const stateAfter = (cards, calls = "2NT P 3NT P P P") => stateOf(HANDS, calls, cards);
  const naturalAfter = (cards) => preferencesOf(sightAt(stateAfter(cards)))[0].card;
  const dealsAt = (state) =>
    sampleDeals(sightAt(state), new Bidder(SAYC), pickUp(seeded("deals")), 12);
  const pointsOf = (hand) => hand.reduce((sum, card) => sum + "JQKA".indexOf(card[1]) + 1, 0);

  test("the opening lead is the standard card of its suit", () => {
    const { card } = adviceAt(stateAfter("")).move;
    const standard = { S: ["S5", "ST"], H: ["HJ"], D: ["D8"], C: ["C4"] };
    expect(standard[suitOf(card)]).toContain(card);
  });

  test.each([
    ["second hand plays low", "HJ H2 H3 HA S2", "S5"],
    ["third hand plays high", "S5 S4", "SQ"],
    ["fourth hand wins as cheaply as it can", "S5 S4 S8", "SJ"],
    ["a defender encourages with an honour", "SK S4", "S8"],
    ["a defender discourages without one", "CA C5", "C2"],
  ])("%s", (_manner, cards, card) => {
    expect(naturalAfter(cards)).toBe(card);
  });

  test("a forced card, or one of equals, is played without sampling", () => {
    expect(adviceAt(stateAfter("D8 DQ"))).toEqual({
      move: { kind: "card", card: "DT" },
      why: expect.stringContaining("are equals"),
    });
    expect(adviceAt(stateAfter("D8 DQ DT D2 D3"))).toEqual({
      move: { kind: "card", card: "DJ" },
      why: "It is the only card that can be played.",
    });
  });

  test("the hidden hands agree with the auction", () => {
    const deals = dealsAt(stateAfter("S5 S4", "1NT P 3NT P P P"));
    const fitting = deals.filter(({ S }) => pointsOf(S) >= 15 && pointsOf(S) <= 17);
    expect(fitting.length).toBeGreaterThanOrEqual(10);
  });

  test("a hand that has shown out is dealt no more of the suit", () => {
    const uneven = { ...HANDS, E: "Q83.98763..76432", W: "KT95.JT.JT875.AQ" };
    const deals = dealsAt(stateOf(uneven, "2NT P 3NT P P P", "DJ D3 C2"));
    const diamondsOf = (hand) => hand.filter((card) => suitOf(card) === "D").length;
    expect(deals.map(({ E, W }) => [diamondsOf(E), diamondsOf(W), E.length])).toEqual(
      Array(12).fill([0, 4, 12]),
    );
  });

  test("calls that no hand could have made still leave deals to try", () => {
    // West holds 21 points and sees 6 in dummy, so South cannot have the 20 that 2NT shows.
    const strong = { ...HANDS, S: HANDS.W, W: HANDS.S };
    const state = stateOf(strong, "2NT P 7NT X XX P P P", "DA D3 DT D5");
    expect(dealsAt(state)).toHaveLength(12);
    expect(bridgeBoard.apply(state, adviceAt(state).move).ok).toBe(true);
  });

  test("the contract outweighs an overtrick, except at matchpoints", () => {
    const costs = (scoring) => {
      const regret = regretIn(scoring, sightAt(stateAfter("")));
      return regret(8, 9) / regret(9, 10);
    };
    expect(costs("matchpoints")).toBe(1);
    expect(costs("imps")).toBeGreaterThan(3);
    expect(costs("points")).toBeGreaterThan(3);
  });

  test.each([
    [
      "S5 S4 SQ",
      "SA",
      [9, 8, 10],
      /^The last to play wins.* 3 likely deals, it makes the contract on 2 of them\.$/,
    ],
    ["S5 S4 SQ", "S2", [7, 7], /^It ducks.* always fails, and declarer takes 7 tricks/],
    ["S5 S4 SQ SA", "D2", [9], /^It leads towards an honour.* 1 likely deal, /],
    ["S5 S4 SQ SA", "DA", [9], /^The defenders have no higher card/],
    ["S5 S4", "SQ", [9, 8, 8], /^Third hand plays high\..* beats the contract on 2 of them\.$/],
    ["S5 S4", "S3", [10, 10, 9], /^It plays low.* always makes, and the defence takes about 3 /],
    ["D8 DQ DT D2 C5 C2", "C9", [9], /^It is a finesse/],
    ["HJ", "HK", [9], /^It covers an honour/],
  ])("after %s, the %s is explained", (cards, card, totals, why) => {
    const knowledge = sightAt(stateAfter(cards));
    const preference = preferencesOf(knowledge).find((one) => one.card === card);
    expect(explainCard(knowledge, { ...preference, totals }, false)).toMatch(why);
  });
});

describe("with four cards left in South's 6NT", () => {
  const HANDS = {
    N: "AJ2.852.J963.963",
    E: "9876.J96.T74.T74",
    S: "KT3.KQ3.AKQ.AKQJ",
    W: "Q54.AT74.852.852",
  };
  const DIAMONDS = "D2 D3 D4 DA DK D5 D6 D7 DQ D8 D9 DT";
  const CLUBS = "CA C2 C3 C4 CK C5 C6 C7 CQ C8 C9 CT";
  const HEARTS = "HK H4 H5 H6 HQ H7 H8 H9";
  const state = stateOf(HANDS, "6NT P P P", `${DIAMONDS} ${CLUBS} ${HEARTS} CJ HT DJ HJ`);

  test("declarer makes a defender open the spades, rather than guess them later", () => {
    expect(adviceAt(state, createRobot()).move.card).toBe("H3");
  });

  test.each([
    [13, "contest"],
    [9, "agree"],
  ])("to a claim of %i tricks a defender says %s", (tricks, kind) => {
    expect(adviceAt(after(state, { kind: "claim", tricks })).move).toEqual({ kind });
  });
});
