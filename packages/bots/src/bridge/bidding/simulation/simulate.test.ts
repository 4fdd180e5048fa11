import { pickUp, seeded } from "@parlor/core";
import { boardOf, isAuctionOver, nextToCall, SUITS, shuffleDeal } from "@parlor/core/bridge";
import { expect, test } from "vitest";
import { SAYC } from "../../systems/system-of.ts";
import { auctionOf, handOf } from "../../testing/problems.ts";
import { Bidder } from "../bidder.ts";
import { holdingOf } from "../hand/holding.ts";

const bidder = new Bidder(SAYC);
const choose = (hand, calls, vulnerable = "None", by = bidder) =>
  by.choose(handOf(hand), auctionOf(calls), vulnerable);

test("bids on over their game with a big fit and a void, but not with a flat hand", () => {
  expect(choose(".AQT9843.A2.KJ53", "1H - 2H 4S").call).toBe("5H");
  expect(choose("Q83.AJ984.K72.K5", "1H - 2H 4S").call).toBe("P");
});

test("bids a grand slam when the aces are there and the tricks can be counted", () => {
  expect(choose("AKQJ73.AKQ4.A2.5", "2C - 2D - 2S - 3S - 4NT - 5D -").call).toMatch(/5NT|7S|7NT/);
});

test("does not raise the slam that partner chose after asking for aces", () => {
  expect(choose("J82.A652.8.KQ632", "1S - 3S - 4NT - 5D - 6S -").call).toBe("P");
});

test("leaves a minimum alone", () => {
  expect(choose("KQ3.A873.Q432.KJ", "1NT - 4NT -").call).toBe("P");
  expect(choose("AQ852.K83.Q92.J4", "1S - 2S -").call).toBe("P");
});

test("doubles 7NT with an ace, and says so when it overrules the points", () => {
  expect(choose("A84.9732.J65.T83", "2NT - 7NT - -").call).toBe("X");
  const choice = choose("J95.A.AQJ9874.K9", "2H 2NT -");
  expect(choice.call).not.toBe("3NT");
  expect(choice.call).not.toBe("P");
});

/** Each call on some boards that simulation changed, with the hand that made it. */
function changedCalls(by, boards) {
  const dice = pickUp(seeded("changes"));
  return Array.from({ length: boards }, (_, at) => boardOf(at + 1, shuffleDeal(dice))).flatMap(
    ({ deal, dealer, vulnerable }) => {
      const changed = [];
      for (let calls = []; !isAuctionOver({ calls }); ) {
        const auction = { dealer, calls };
        const hand = deal[nextToCall(auction)];
        const { call, rule, why } = by.choose(hand, auction, vulnerable);
        const meaning = by.turnAt(auction, vulnerable).meaningOf(call);
        if (rule === "Simulation") changed.push({ hand: holdingOf(hand), meaning, why });
        calls = [...calls, call];
      }
      return changed;
    },
  );
}

test("a call that simulation chooses is on the card, keeps its promise, and says why", () => {
  const changed = changedCalls(new Bidder(SAYC, { strength: "novice" }), 100);
  expect(changed.length).toBeGreaterThan(10);
  for (const { hand, meaning, why } of changed) {
    expect(meaning.isGuess).toBe(false);
    expect(why).toContain("on deals that fit the auction");
    if (meaning.isArtificial || ["round", "game", "takeout"].includes(meaning.force))
      expect(meaning.allows(hand)).toBe(true);
    const points = meaning.picture.get("hcp") ?? { min: 0, max: 40 };
    expect(Math.max(points.min - hand.hcp, hand.hcp - points.max)).toBeLessThanOrEqual(3);
    for (const suit of SUITS) {
      const { min = 0, max = 13 } = meaning.picture.get(`length ${suit}`) ?? {};
      expect(hand.lengths[suit]).toBeGreaterThanOrEqual(min);
      expect(hand.lengths[suit]).toBeLessThanOrEqual(max);
    }
  }
});
