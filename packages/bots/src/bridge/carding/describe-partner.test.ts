import { expect, test } from "vitest";
import { sourcesAt, stateOf } from "../testing/play.ts";
import { describePartnersCards } from "./describe-partner.ts";

const HANDS = { N: "K52.K52.Q943.J85", E: "AJ93.9863.JT.763", W: "QT87.JT7.875.AQ4" };

function toldAfter(cards, suit, changes) {
  const { knowledge, turns } = sourcesAt(stateOf(HANDS, "3NT P P P", cards), changes);
  return describePartnersCards(knowledge, turns, suit).join(" ");
}

test("a fourth-highest lead comes with the rule of eleven", () => {
  expect(toldAfter("S7 S2", "S")).toMatch(
    /^Partner's lead of the ♠7 should be fourth highest, .* leaves declarer no higher card\.$/,
  );
});

test("a meaning that the cards in sight rule out is left out", () => {
  // East holds the jack, so the queen is from no sequence.
  expect(toldAfter("SQ S2", "S")).toBe(
    "Partner's lead of the ♠Q should be the top of a doubleton or a singleton.",
  );
});

test.each([
  ["HJ H2 H3 HA D2", {}, "Partner's ♥3 is low, which discourages hearts."],
  ["HJ H2 H3 HA D2", { attitude: "upside-down" }, /^Partner's ♥3 is low, which encourages hearts/],
  ["HJ H2 H9 HA D2", {}, /^Partner's ♥9 looks high, which encourages hearts, and suggests the ♥Q/],
  ["HJ H2 H8 HA HQ H7 H5 H3 D2", {}, /^Partner's ♥8 and then ♥3 is high-low, which encourages/],
  [
    "HJ H2 H6 HA D2",
    {},
    /^Partner's ♥6 is hard to read with the ♥4 and ♥3 unseen: if it is high, it encourages/,
  ],
])("after %s, West is told what East's card said", (cards, changes, told) => {
  expect(toldAfter(cards, "D", changes)).toMatch(told);
});

test("third hand's try for the trick is no signal, and declarer is told of none", () => {
  expect(toldAfter("S7 S2 S9 S4 S3 S6", "S")).not.toMatch(/♠9/);
  expect(toldAfter("HJ H2 H3", "H")).toBe("");
});

test("count is not read from a card once partner's length is known", () => {
  // West could not spare the jack from two, and South has since shown out.
  const hands = { N: "654.73.KQT9.8762", E: "T93.JT9.A87653.9", W: "QJ872.Q52.J2.J54" };
  const { knowledge, turns } = sourcesAt(
    stateOf(hands, "3NT P P P", "S7 S4 S9 SK D4 D2 DK D3 DQ DA H4 DJ"),
  );
  expect(describePartnersCards(knowledge, turns, "S")[0]).toBe(
    "Partner's ♦2 needs no reading: the cards in sight show that it was from two diamonds.",
  );
});

test("an honour that partner has since played is no longer guessed at", () => {
  const hands = { N: "K52.752.Q943.J85", E: "AJ93.Q83.JT2.763", W: "QT87.AK64.87.AQ4" };
  const told = (cards) => {
    const { knowledge, turns } = sourcesAt(stateOf(hands, "3NT P P P", cards));
    return describePartnersCards(knowledge, turns, "H").join(" ");
  };
  expect(told("HA H2 H8 H9")).toContain("suggests the ♥Q");
  expect(told("HA H2 H8 H9 H4 H5 HQ HT H3 HJ")).not.toContain("suggests");
  expect(told("HA H2")).toContain("ace-king");
  expect(told("HA H2 H8 H9 HK H5")).not.toContain("ace-king");
});
