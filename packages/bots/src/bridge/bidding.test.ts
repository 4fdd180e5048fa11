import { pickUp, seeded, shuffle } from "@parlor/core";
import { openAuction, PACK } from "@parlor/core/bridge";
import { describe, expect, test } from "vitest";
import { Bidder } from "./bidding/bidder.ts";
import { holdingOf } from "./bidding/hand/holding.ts";
import { SAYC } from "./systems/system-of.ts";
import { handOf } from "./testing/problems.ts";

const bidder = new Bidder(SAYC);

const callAfter = (dealer, calls, hand) =>
  bidder.choose(handOf(hand), { dealer, calls: calls.split(" ") }, "None").call;

test("a strong hand answers partner's opening with a forcing new suit", () => {
  expect(callAfter("S", "1S P", "J74.AKJ863.A8.Q2")).toBe("2H");
  const [, , answer] = bidder.explain({ dealer: "S", calls: ["1S", "P", "2H"] }, "None");
  expect(["round", "game"]).toContain(answer.force);
});

test("game values with no fit bid 3NT after Stayman", () => {
  expect(callAfter("N", "1NT P 2C P 2S P", "6.KQ84.AJ73.J952")).toBe("3NT");
});

test("a fit and slam values ask for aces rather than stop in game", () => {
  expect(callAfter("N", "1H P 2NT P 3C P", "K95.AJ752.6.AK64")).toBe("4NT");
});

describe("explanations", () => {
  const lastOf = (calls) => bidder.explain({ dealer: "N", calls: calls.split(" ") }, "None").at(-1);

  test("a promise leaves out a kind of hand that another includes", () => {
    expect(lastOf("1H P 1S X P 2C").promises).toMatch(/^3\+ clubs, 0-\d+ HCP$/);
  });

  test("one ace is not plural", () => {
    expect(lastOf("1S P 3S P 4NT P 5D").promises).toBe("1 ace");
  });

  test("no stopper is promised when they have bid no suit", () => {
    const { promises, picture } = lastOf("2C P 2D P 3C P 3H P 3NT");
    expect(promises).not.toContain("stopped");
    expect(picture.has("stoppers")).toBe(false);
  });

  test("a pass over a pre-empt is not said to be a trap", () => {
    expect(lastOf("1S 3H P").name).toBe("Pass");
  });

  test("raising to three over their bid only competes", () => {
    expect(lastOf("1S 2H 2S 3H 3S")).toMatchObject({ name: "Competitive bid", force: null });
  });

  test("a bid of their suit that fits no rule is not left as the contract", () => {
    expect(lastOf("1D X XX 2D").isArtificial).toBe(true);
    expect(callAfter("N", "1D X XX 2D P", "A93.AKQ6.93.Q753")).not.toBe("P");
  });
});

test("every hand with 13 points is opened, whatever its shape", () => {
  const dice = pickUp(seeded("openings"));
  const strong = PACK.filter((card) => "AKQJ".includes(card[1]) || card[0] === "D");
  const turn = bidder.turnAt(openAuction("N"), "None");
  const hands = [
    PACK,
    [...new Set([...strong, ...PACK.filter((card) => card[1] === "2")])],
  ].flatMap((cards) => Array.from({ length: 3000 }, () => shuffle(dice, cards).slice(0, 13)));
  const passed = [handOf("A4.J.AKJ9872.AK3"), ...hands].filter(
    (hand) => holdingOf(hand).hcp >= 13 && turn.choose(holdingOf(hand)).call === "P",
  );
  expect(passed).toEqual([]);
});

describe("simulation", () => {
  const choose = (hand, calls) =>
    bidder.choose(handOf(hand), { dealer: "N", calls: calls.split(" ") }, "None");

  test("bids a game that shape brings in, and says how likely it is", () => {
    const choice = choose("J654.A.QT98642.7", "1H 1S 2H");
    expect(choice.call).toBe("4S");
    expect(choice.why).toMatch(/should make about [5-8] times in 10/);
  });

  test("bids on over their game with a fit and shortness, but not with a flat hand", () => {
    expect(choose("8.QT984.AK2.AK53", "1H P 2H 4S").call).toBe("5H");
    expect(choose("Q83.AJ984.K72.K5", "1H P 2H 4S").call).toBe("P");
  });

  test("bids a grand slam when the aces are there and the tricks can be counted", () => {
    expect(choose("A.AKT6.AK743.AKQ", "2C P 2D P 3D P 4D P 4NT P 5C P 5NT P 6C P").call).toBe("7D");
  });

  test("does not raise the slam that partner chose after asking for aces", () => {
    expect(choose("J82.A652.8.KQ632", "1S P 3S P 4NT P 5D P 6S P").call).toBe("P");
  });

  test("leaves a minimum alone", () => {
    expect(choose("KQ3.A873.Q432.KJ", "1NT P 4NT P").call).toBe("P");
    expect(choose("AQ852.K83.Q92.J4", "1S P 2S P").call).toBe("P");
  });
});
