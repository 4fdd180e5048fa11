import { afterCard, openPlay } from "@parlor/core/bridge/internal";
import { expect, test } from "vitest";
import { southsKnowledge } from "../testing/knowledge.ts";
import { handOf } from "../testing/problems.ts";
import { describePlan } from "./describe-plan.ts";

/** South declares. The last of the cards is the one that is recommended. */
function planFor(bid, dummy, hand, cards) {
  const played = cards.split(" ");
  const card = played.pop();
  const contract = { level: Number(bid[0]), strain: bid.slice(1), doubling: "", declarer: "S" };
  const [N, S] = [dummy, hand].map(handOf);
  expect([N.length, new Set([...N, ...S]).size]).toEqual([13, 26]);
  const left = (held) => held.filter((one) => !played.includes(one));
  const play = played.reduce(afterCard, openPlay(contract));
  return describePlan(southsKnowledge({ ...play, hands: { N: left(N), S: left(S) } }), card);
}

test("at notrump it counts winners, finds the rest and names the danger", () =>
  expect(planFor("3NT", "74.K63.KQJT5.652", "A83.AQ5.843.AK73", "SK S4")).toBe(
    "You need nine tricks and have six winners: a spade, three hearts and two clubs, so you are three short. " +
      "Driving out the ♦A sets up at least three more tricks. " +
      "The danger is spades: they have seven left, and you have only one sure stopper. " +
      "Outside diamonds, the ♥K is the only sure entry to dummy.",
  ));

test("in a suit it counts losers, and says why trumps must wait", () =>
  expect(planFor("4S", "J42.7.A8653.8752", "AKQT9.A83.72.K43", "HK H7")).toBe(
    "You can afford three losers, but may have six in hand: two hearts, a diamond and three clubs. " +
      "You may be able to ruff two hearts in dummy. " +
      "Leading towards your ♣K can save a loser if East has the ♣A. " +
      "Ruff before drawing all their trumps, or dummy may have too few left.",
  ));

// biome-ignore format: a hand to a line
test.each([
  ["a slow stopper", "3NT", "Q4.K63.KQJT5.652", "J83.AQ5.843.AK73", "S5 S4", "you have only one sure stopper"],
  ["a hold-up", "3NT", "74.K63.KQJT5.652", "A83.AQ5.843.AK73", "SK S4 S2 S3", "holding up may run one defender out"],
  ["a break", "3NT", "74.763.AKQ52.652", "AK3.A85.843.A743", "SQ S4", "Diamonds give two more tricks if the suit breaks 3-2."],
  ["a break that is nearly sure", "3NT", "74.763.AKQJ2.652", "AK3.A85.843.A743", "SQ S4", "Diamonds give one more trick if the suit breaks no worse than 4-1."],
  ["a ruff to fear", "4S", "J842.K76.A865.87", "AKQT9.A832.K7.43", "HQ HK D2 H2 S2", "East has no hearts left, and may ruff one."],
  ["a duck with no entry", "3NT", "74.763.AK652.652", "AK3.AK5.843.A743", "SQ S4", "Giving up a diamond sets up two more tricks if the suit breaks 3-2."],
  ["a finesse", "3NT", "742.763.AQ5.6542", "AK3.AK5.843.AK73", "SQ S2", "diamond finesse can gain a trick if West has the ♦K"],
  ["a two-way finesse", "7NT", "KQ2.KQ3.AJ5.KQ42", "AJ3.AJ5.KT3.AJ73", "ST S2", "finesse either way for the ♦Q"],
  ["a marked finesse", "7NT", "KQ2.KQ3.AQT5.K42", "AJ3.AJ5.K432.A73", "ST S2 S4 SA DK D6 D5 C5 D2", "West is marked with the ♦J"],
  ["a lead into a tenace", "3NT", "74.7632.AKQ.6542", "AQ3.A85.843.AK73", "S5 S4", "eight winners: two spades, a heart, three diamonds and two clubs"],
  ["a blocked suit", "3NT", "742.763.QJT5.652", "AK3.A854.AK.A743", "SQ S2", "The diamonds are blocked: two more tricks there would take another entry to dummy."],
  ["the danger hand", "3NT", "74.K63.AJT95.652", "KQ3.AQ5.Q43.AJ73", "S5 S4 SJ SQ DQ", "East is the hand to keep off lead: the danger is a spade through your ♠K."],
  ["cashing out", "3NT", "74.K63.AKQJT.652", "A83.AQ5.843.KQ73", "SK S4 S2 SA", "which is enough. Take what you need before you risk the lead."],
  ["drawing trumps", "4S", "J842.K76.A86.875", "AKQT9.A83.K72.43", "HQ H6 H2 HA SA", "Draw trumps now: they have four left."],
  ["a quick discard", "4S", "J842.763.AKQ.875", "KQT93.A82.72.AK4", "HK H3 H4 HA D2", "A heart may go on dummy's diamonds. Trumps can wait"],
  ["a bad break", "4S", "Q42.763.A865.875", "AK653.A8.K72.AK4", "HK H3", "a heart, a diamond and a club, if trumps break 3-2."],
  ["a known bad break", "4S", "Q42.763.A865.875", "AK653.A8.K72.AK4", "HK H3 H2 HA SA C2 S2 S7 S3", "two trumps, a heart, a diamond and a club."],
  ["the long trumps in dummy", "4H", "74.KQJT53.A86.75", "AK3.A8.7432.A643", "SQ S4", "in dummy, the long trump hand: two diamonds and a club"],
  ["all the tricks", "6NT", "KQ2.KQ3.AQJ5.K42", "AJ3.AJ5.K432.AQ3", "ST S2", "You can take all the rest: three spades, three hearts, four diamonds and three clubs."],
  ["a lost contract", "7NT", "KQ2.KQ3.QJT5.K42", "AJ3.AJ5.K432.AJ3", "DA D5", "The contract goes down on this trick"],
])("it knows %s", (_, bid, dummy, hand, cards, words) =>
  expect(planFor(bid, dummy, hand, cards)).toContain(words),
);

test("it does not offer a finesse that the recommended card gives up", () => {
  const planWith = (card) =>
    planFor("3NT", "742.763.AQ5.6542", "AK3.AK5.843.AK73", `SQ S2 S5 SA D3 D2 ${card}`);
  expect(planWith("DQ")).toContain("The ♦Q wins this trick unless East has the ♦K.");
  expect(planWith("DA")).not.toContain("finesse");
});

test("a discard is no cure for a missing ace", () =>
  expect(planFor("6S", "J842.QJ4.AKQ.875", "AKQT9.KT9.72.AKQ", "C2 C5")).not.toContain("may go"));

test("a ruff in dummy is mentioned before a discard that does no more", () =>
  expect(planFor("4S", "KT7.7643.KQJ8.A3", "QJ962.A8.A62.J75", "HK H3 H2 HA")).toMatch(
    /ruff a club in dummy/,
  ));
