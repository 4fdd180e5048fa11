import { pick, pickUp, seeded, shuffle } from "@parlor/core";
import {
  boardOf,
  bridgeBoard,
  bySeat,
  legalCards,
  SEATS,
  shuffleDeal,
  sortCards,
} from "@parlor/core/bridge";
import { describe, expect, test } from "vitest";
import { createRobot } from "./robot.ts";
import { adviceAt, after, stateOf } from "./testing/play.ts";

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
  const checked = () => {
    const advice = adviceAt(state);
    expect(adviceAt(reshuffled(state, dice), twin)).toEqual(advice);
    return advice.move;
  };
  while (!state.play) state = after(state, checked());
  // Every fifth card, from the opening lead on, meets each place in a trick.
  for (let played = 0; bridgeBoard.prompt(state); played++) {
    const card = pick(dice, legalCards(state.play));
    state = after(state, played % 5 === 0 ? checked() : { kind: "card", card });
  }
  expect(state.phase).toBe("finished");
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

  test("a claim is judged exactly when the claimer's hand is faced", () => {
    const answerTo = (tricks) => {
      const claimed = after(state, { kind: "claim", tricks });
      const view = bridgeBoard.view(claimed, "W");
      const hands = { ...view.hands, S: claimed.play.hands.S };
      return createRobot().advise({ view: { ...view, hands }, chance: seeded("claim") }).move.kind;
    };
    expect([answerTo(13), answerTo(12)]).toEqual(["contest", "agree"]);
  });
});
