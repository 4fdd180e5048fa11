import { pick, pickUp, seeded } from "@parlor/core";
import { boardOf, bridgeBoard, legalCards, shuffleDeal, sortCards } from "@parlor/core/bridge";
import { describe, expect, test } from "vitest";
import { callersIn } from "../bidding/auction/facts.ts";
import { presentTurn } from "../carding/turn.ts";
import { after, cardingsWith, sourcesAt, stateOf } from "../testing/play.ts";
import { preferencesOf } from "./preferences.ts";

function preferencesAt(state, changes) {
  const { knowledge, auction } = sourcesAt(state, changes);
  const scene = { contract: knowledge.contract, callers: callersIn(auction.facts) };
  const turn = presentTurn(knowledge, cardingsWith(changes), []);
  return preferencesOf(turn, knowledge.hands[knowledge.seat], scene);
}

const naturalIn = (suit, state, changes) =>
  preferencesAt(state, changes).find(({ card }) => card[0] === suit).card;

describe("against South's 3NT", () => {
  const HANDS = { N: "764.K52.Q943.J85", E: "Q83.9863.JT.7632", W: "KT95.JT7.875.AQ4" };
  const at = (cards) => stateOf(HANDS, "2NT P 3NT P P P", cards);

  test.each([
    ["second hand plays low", "HJ H2 H3 HA S2", "S5"],
    ["third hand plays high", "S5 S4", "SQ"],
    ["fourth hand wins as cheaply as it can", "S5 S4 S8", "SJ"],
    ["third hand covers partner's ten if a higher card may lie over it", "ST S4", "SQ"],
    ["a defender discourages without one", "CA C5", "C2"],
    ["a defender who cannot beat dummy's jack gives count", "C4 CJ", "C7"],
    ["partner's suit is returned with the higher of two", "S5 S4 SQ S2", "S8"],
    ["count is given only on the first round", "S5 S4 SQ SA HA H7 H2 H9 HQ HT H5", "H3"],
  ])("%s", (_, cards, card) => {
    expect(naturalIn(card[0], at(cards))).toBe(card);
  });

  test.each([
    ["count", "an even number", "C4 CJ", "C2"],
    ["count", "an odd number", "HJ H2 H3 HA D2", "D8"],
    ["attitude", "no honour", "CA C5", "C7"],
  ])("upside-down %s is given from %s", (signal, _, cards, card) => {
    expect(naturalIn(card[0], at(cards), { [signal]: "upside-down" })).toBe(card);
  });

  test("a lead from the middle of three is followed by the top card", () => {
    expect(naturalIn("D", at("D7 D3 DT DA DK"), { smallLeads: "second" })).toBe("D8");
  });
});

describe("East's first discard, with ♠A862 and ♣9743", () => {
  const HANDS = { N: "K54.K52.Q943.J85", E: "A862.J9863..9743", W: "JT9.T7.JT875.AQ6" };
  const state = stateOf(HANDS, "3NT P P P", "DJ D3");

  test.each([
    ["standard", "S8", "C3"],
    ["upside-down", "S2", "C9"],
  ])("playing %s discards, is the %s or the %s", (discards, spade, club) => {
    expect(["S", "C"].map((suit) => naturalIn(suit, state, { discards }))).toEqual([spade, club]);
  });

  test("playing Lavinthal, is a high club for the higher suit", () => {
    expect(preferencesAt(state, { discards: "lavinthal" })[0].card).toMatch(/^(C9|H9)$/);
  });
});

test("upside down, a doubleton encourages with its lower card", () => {
  const hands = { N: "KJ73.Q753.KJ4.Q3", W: "64.AK84.9753.T84", E: "852.92.T862.A965" };
  const state = stateOf(hands, "4S P P P", "HA H3");
  expect(naturalIn("H", state, { attitude: "upside-down" })).toBe("H2");
});

test("under partner's ace, with a singleton in dummy, a card shows suit preference", () => {
  const under = (E) =>
    naturalIn(
      "H",
      stateOf({ N: "KJ73.5.KJ42.KJ32", W: "64.AKT84.975.T84", E }, "4S P P P", "HA H5"),
    );
  expect([under("85.9632.AQ86.976"), under("85.9632.T86.AQ76")]).toEqual(["H9", "H2"]);
});

test.each([
  ["QJ", "K64", ["SJ", "SQ"]],
  ["KJ", "Q64", ["SJ"]],
])("under declarer's ace from %s, with %s in dummy, the natural cards are %j", (W, N, cards) => {
  const hands = { N: `${N}.K52.Q943.J85`, W: `${W}.JT987.875.AQ4`, E: "T983.63.JT2.7632" };
  const preferences = preferencesAt(stateOf(hands, "3NT P P P", "HJ H2 H3 HA SA"));
  expect(preferences.flatMap(({ card, oddness }) => (oddness === 0 ? card : []))).toEqual(cards);
});

test("every legal card has one finite oddness, under any carding", () => {
  const dice = pickUp(seeded("preferences"));
  for (const bid of ["1NT", "2H", "4S", "3NT", "5C", "6D"]) {
    const changes = {
      smallLeads: pick(dice, ["top", "second", "low"]),
      count: pick(dice, ["standard", "upside-down"]),
      discards: pick(dice, ["standard", "upside-down", "lavinthal"]),
    };
    const start = bridgeBoard.start({ board: boardOf(1, shuffleDeal(dice)) }, "").state;
    let state = [bid, "P", "P", "P"].map((call) => ({ kind: "call", call })).reduce(after, start);
    while (state.phase === "playing") {
      const finite = preferencesAt(state, changes).filter(({ oddness }) =>
        Number.isFinite(oddness),
      );
      const legal = legalCards(state.play);
      expect(sortCards(finite.map(({ card }) => card))).toEqual(sortCards(legal));
      state = after(state, { kind: "card", card: pick(dice, legal) });
    }
  }
});
