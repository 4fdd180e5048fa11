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
import { standardLead } from "./play/leads.ts";
import { mannersOf } from "./play/manners.ts";
import { sightOf } from "./play/sight.ts";
import { createRobot } from "./robot.ts";

const robot = createRobot({ strength: "novice" });

const handOf = (text) =>
  text.split(".").flatMap((ranks, suit) => [...ranks].map((rank) => "SHDC"[suit] + rank));

function adviceAt(state, adviser = robot) {
  const prompt = bridgeBoard.prompt(state);
  const view = bridgeBoard.view(state, prompt.seat);
  return adviser.advise({ prompt, view, chance: seeded("robot") });
}

const after = (state, move) => unwrap(bridgeBoard.apply(state, move)).state;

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

  function stateAfter(cards) {
    const board = boardOf(
      3,
      bySeat((seat) => handOf(HANDS[seat])),
    );
    const calls = ["2NT", "P", "3NT", "P", "P", "P"].map((call) => ({ kind: "call", call }));
    const plays = cards
      .split(" ")
      .filter(Boolean)
      .map((card) => ({ kind: "card", card }));
    return [...calls, ...plays].reduce(after, bridgeBoard.start({ board }, "").state);
  }

  function naturalAfter(cards) {
    const state = stateAfter(cards);
    const view = bridgeBoard.view(state, bridgeBoard.prompt(state).seat);
    return mannersOf(sightOf(view, view.play))[0].card;
  }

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
      why: "All the cards that can be played are equals.",
    });
    expect(adviceAt(stateAfter("D8 DQ DT D2 D3"))).toEqual({
      move: { kind: "card", card: "DJ" },
      why: "It is the only card that can be played.",
    });
  });
});
