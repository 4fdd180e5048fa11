import { below, pick, pickUp, seeded, shuffle, unwrap } from "@parlor/core";
import {
  boardOf,
  bySeat,
  isAuctionOver,
  isBid,
  legalCalls,
  makeCall,
  nextToCall,
  openAuction,
  PACK,
  SEATS,
  seatAfter,
  shuffleDeal,
  sideOf,
  strainOf,
} from "@parlor/core/bridge";
import { describe, expect, test } from "vitest";
import { Bidder } from "./bidding/bidder.ts";
import { holdingOf } from "./bidding/holding.ts";
import { callFor, patternOf } from "./bidding/notation/auction-patterns.ts";
import { isMet } from "./bidding/notation/conditions.ts";
import { constraintOf } from "./bidding/notation/constraint.ts";
import { isSuitWord, suitFor } from "./bidding/notation/suit-variables.ts";
import { BLANK } from "./bidding/picture.ts";
import { likelyTricks } from "./bidding/simulation/trick-estimate.ts";
import { SAYC } from "./sayc/system.ts";

const bidder = new Bidder(SAYC);

const handOf = (text) =>
  text.split(".").flatMap((ranks, suit) => [...ranks].map((rank) => "SHDC"[suit] + rank));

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

  test.each([
    ["AKQJT.AKQ.AK.432", "5432.432.432.765", "S", 10],
    ["AKQ2.AK5.432.432", "543.432.AK5.A765", "NT", 9],
  ])("estimates %s opposite %s within a trick of its winners", (one, other, strain, winners) => {
    const [, , , low, high] = likelyTricks([one, other].map(handOf).map(holdingOf), strain);
    expect(Math.abs((low + high) / 2 - winners)).toBeLessThanOrEqual(1);
  });
});

/** Mostly passes and cheap bids, so that the robots have room to answer. */
function randomCall(dice, auction) {
  const calls = legalCalls(auction);
  if (below(dice, 3) === 0) return "P";
  return pick(
    dice,
    below(dice, 10) === 0
      ? calls
      : calls.filter((call) => !isBid(call)).concat(calls.filter(isBid).slice(0, 6)),
  );
}

function faultsOn(number, person) {
  const dice = pickUp(seeded(`auction ${number} ${person}`));
  const { deal, dealer, vulnerable } = boardOf(number, shuffleDeal(dice));
  // Simulation takes ten times as long as the rules, and so is left out of most auctions.
  const choose = (hand, auction) =>
    number % 7 === 0
      ? bidder.choose(hand, auction, vulnerable)
      : bidder.turnAt(auction, vulnerable).choose(holdingOf(hand));
  let auction = openAuction(dealer);
  while (!isAuctionOver(auction)) {
    const seat = nextToCall(auction);
    const call = seat === person ? randomCall(dice, auction) : choose(deal[seat], auction).call;
    auction = unwrap(makeCall(auction, call));
  }

  const { calls } = auction;
  const meanings = bidder.explain(auction, vulnerable);
  const isRobots = (at) => seatAfter(dealer, at) !== person;
  const isForcePassed = meanings.some(
    ({ call, force }, at) =>
      force === "round" &&
      call !== "7NT" &&
      calls[at + 1] === "P" &&
      calls[at + 2] === "P" &&
      isRobots(at + 2),
  );
  const last = calls.findLastIndex(isBid);
  // A reply to Blackwood, say, may fall in a suit that the side has bid or agreed.
  const isOurSuit = meanings.some(
    ({ call, isArtificial, agrees }, at) =>
      sideOf(seatAfter(dealer, at)) === sideOf(seatAfter(dealer, last)) &&
      (agrees === strainOf(calls[last] ?? "1C") ||
        (isBid(call) && !isArtificial && strainOf(call) === strainOf(calls[last]))),
  );
  // If it is doubled, the last word is the bidder's own and not partner's.
  const lastWord = calls.findLastIndex((_, at) => (at - last) % 2 === 0);
  const isStranded = last >= 0 && meanings[last].isArtificial && !isOurSuit && isRobots(lastWord);
  return [isForcePassed && "a forcing call passed", isStranded && "an artificial contract"]
    .filter(Boolean)
    .map((fault) => `Board ${number}, ${calls.join(" ")}: ${fault}`);
}

describe("auctions end legally, with no forcing call passed and no artificial contract", {
  timeout: 0,
}, () => {
  // Each of the two tests bids this many. After a change to the rules, ask for more.
  const count = Number(process.env.PARLOR_AUCTIONS ?? 1000);
  const numbers = Array.from({ length: count }, (_, at) => at + 1);

  test("among four robots", () => {
    expect(numbers.flatMap((number) => faultsOn(number, null))).toEqual([]);
  });

  test("with a person who calls at random", () => {
    const seatOn = (number) => SEATS[Math.floor(number / 4) % 4];
    expect(numbers.flatMap((number) => faultsOn(number, seatOn(number)))).toEqual([]);
  });
});

describe("every rule can be read", () => {
  const auction = openAuction("N");
  const scene = {
    auction,
    vulnerable: "None",
    seat: "N",
    meanings: [],
    pictures: bySeat(() => BLANK),
  };
  const binding = { M: "S", m: "C", x: "S", y: "H", z: "D", w: "C" };
  const CALL = /^(?:P|XX?|(?:[1-7_]|\^+)(?:NT|[SHDCxyzw]|o?[Mm]))$/;
  const CALL_MADE = /^(?:[-*P]|XX?|[1-7?](?:NT|[SHDCxyzw?]|o?[Mm]))?(?:\[(.+)\])?$/;
  const chapters = [...SAYC.chapters, SAYC.judgement];
  const names = chapters
    .flatMap(({ sections }) => sections)
    .flatMap(({ rules }) => rules.map(({ name }) => name));

  /** A term at a time, since a condition is read only as far as it must be. */
  function readCondition(text = "") {
    for (const term of text.split(/,| or /)) isMet(term, binding, scene, "1C");
  }

  function readPromise(text) {
    constraintOf(text, binding, scene);
    // Only a term's first word is looked up, so a second would go unnoticed.
    for (const term of text?.split(/[,;]| or /) ?? []) {
      const words = term.trim().split(/\s+/);
      const measures = words.filter((word) => !isSuitWord(word) && !/^(not|[\d>].*)$/.test(word));
      if (measures.length > 1) throw new Error(`"${term}" has more than one measure`);
    }
  }

  function readRule(rule) {
    readCondition(rule.if);
    readPromise(rule.shows);
    readPromise(rule.needs);
    for (const word of rule.call.split("|")) {
      if (!CALL.test(word)) throw new Error(`"${word}" is no call`);
      callFor(word, binding, auction);
    }
    for (const [, letter] of rule.says.matchAll(/\{(\w+)\}/g)) suitFor(letter, binding);
    if (rule.agrees) suitFor(rule.agrees, binding);
  }

  function readHeading(section) {
    readCondition(section.if);
    for (const word of [section.after].flat().flatMap((text) => patternOf(text).calls.flat())) {
      const [whole, name] = CALL_MADE.exec(word) ?? [];
      if (!whole || (name && !names.includes(name)))
        throw new Error(`"${word}" is no call or rule`);
    }
  }

  function faultIn(place, read) {
    try {
      read();
      return [];
    } catch (error) {
      return `${place}: ${error.message}`;
    }
  }

  test.each(chapters)("$title", ({ sections }) => {
    const faults = sections.flatMap((section) => [
      faultIn(section.title, () => readHeading(section)),
      ...section.rules.map((rule) =>
        faultIn(`${section.title}, ${rule.name}`, () => readRule(rule)),
      ),
    ]);
    expect(faults.flat()).toEqual([]);
  });
});
