import { pickUp, seeded } from "@parlor/core";
import { suitOf } from "@parlor/core/bridge";
import { expect, test } from "vitest";
import { adviceAt, knowledgeAt, settingsWith, stateOf } from "../testing/play.ts";
import { EFFORTS } from "./effort.ts";
import { explainCard } from "./explain.ts";
import { chooseCard } from "./player.ts";
import { regretIn } from "./regret.ts";

const HANDS = { N: "764.K52.Q943.J85", E: "Q83.9863.JT.7632", W: "KT95.JT7.875.AQ4" };
const at = (cards) => stateOf(HANDS, "2NT P 3NT P P P", cards);

test("the opening lead is the agreed card of its suit", () => {
  const { card } = adviceAt(at("")).move;
  expect(card).toBe({ S: "ST", H: "HJ", D: "D8", C: "C4" }[suitOf(card)]);
});

test("a forced card, or one of equals, is played without trying it on deals", () => {
  expect(adviceAt(at("D8 DQ")).why).toMatch(
    /^The cards that can be played are equals[^.]*\.( Partner.*)?$/,
  );
  expect(adviceAt(at("D8 DQ DT D2 D3"))).toEqual({
    move: { kind: "card", card: "DJ" },
    why: expect.stringMatching(/^It is the only card that can be played\./),
  });
});

test("a hand of one suit is not said to have only one card to lead", () => {
  const hands = { N: ".AKQJT98765432..", E: "..AKQJT98765432.", W: "AKQJT98765432..." };
  expect(adviceAt(stateOf(hands, "1NT P P P", "")).why).toMatch(/^The cards that .* are equals/);
});

test("the contract outweighs an overtrick, except at matchpoints", () => {
  const costs = (scoring) => {
    const regret = regretIn(scoring, knowledgeAt(at("")));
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
    /^It wins.* 3 likely deals, it makes the contract on 2 of them\.$/,
  ],
  ["S5 S4 SQ", "S2", [7, 7], /^It ducks.* always fails, and declarer takes 7 tricks/],
  ["S5 S4 SQ SA", "D2", [9], /^It leads towards an honour.* 1 likely deal, /],
  ["S5 S4 SQ SA", "DA", [9], /^The defenders have no higher card/],
  ["S5 S4", "SQ", [9, 8, 8], /beats the contract on 2 of them\.$/],
  ["S5 S4", "S3", [10, 10, 9], /^It plays low.* always makes, and the defence takes about 3 /],
  ["D8 DQ DT D2 C5 C2", "C9", [9], /^It is a finesse/],
  ["S5 S4 SQ S2 DJ DA D5 D3 DK D7 D4 DT D2 D8 DQ", "C2", [9], /^It is a discard\. /],
  ["HJ", "HK", [9], /^It covers an honour/],
])("after %s, the %s is explained", (cards, card, totals, why) => {
  expect(explainCard(knowledgeAt(at(cards)), { card, reason: "", totals }, "best")).toMatch(why);
});

test("a deal that is beyond the effort allowed gets the natural card", () => {
  const settings = {
    ...settingsWith(),
    scoring: "imps",
    effort: { ...EFFORTS.club, cardsSearched: 0 },
  };
  expect(chooseCard(knowledgeAt(at("S5 S4")), settings, pickUp(seeded("")))).toEqual({
    card: "SQ",
    why: expect.stringMatching(/^Third hand plays high\. The deal is too wild/),
  });
});
