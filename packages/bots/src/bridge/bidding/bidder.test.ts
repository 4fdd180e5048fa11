import { readFileSync } from "node:fs";
import { pickUp, seeded, shuffle } from "@parlor/core";
import { openAuction, PACK, STANDARD_CARDS } from "@parlor/core/bridge";
import { describe, expect, test } from "vitest";
import { SAYC, systemOf } from "../systems/system-of.ts";
import { auctionOf, handOf } from "../testing/problems.ts";
import { Bidder } from "./bidder.ts";
import { holdingOf } from "./hand/holding.ts";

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

test("a fit and slam values look for a slam rather than stop in game", () => {
  expect(["3H", "3S", "4D", "4NT"]).toContain(
    callAfter("N", "1H P 2NT P 3C P", "AK5.AJ752.K6.964"),
  );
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

describe("each call is read by its caller's card", () => {
  const { sayc, acol } = STANDARD_CARDS;
  const mixed = new Bidder({ NS: systemOf(acol), EW: systemOf({ ...sayc, twos: "strong" }) });
  const promiseOf = (calls) => mixed.explain(auctionOf(calls), "None").at(-1).promises;

  test("as it is explained", () => {
    expect(promiseOf("1NT")).toContain("12-14 HCP");
    expect(promiseOf("- 1NT")).toContain("15-17 HCP");
    expect(mixed.explain(auctionOf("- 2H"), "None")[1].force).toBe("round");
    expect(mixed.explain(auctionOf("2H"), "None")[0].force).toBe(null);
  });

  test("as it is chosen", () => {
    const hand = handOf("KQ4.AJ63.742.K63");
    expect(mixed.choose(hand, auctionOf(""), "None").call).toBe("1NT");
    expect(mixed.choose(hand, auctionOf("-"), "None").call).toBe("1C");
  });
});

describe("a system of one's own", () => {
  const section = (after, ...rules) => ({ title: "", after, rules });
  const own = new Bidder({
    name: "Strong club",
    chapters: [
      {
        title: "Openings",
        sections: [
          section("", {
            name: "Big club",
            call: "1C",
            shows: "16+ hcp",
            artificial: true,
            force: "round",
            says: "Strong.",
          }),
          section("[Big club] -", {
            name: "Negative",
            call: "1D",
            shows: "0-7 hcp, not balanced or 3 short",
            says: "Weak.",
          }),
          section("1C(strong)", { name: "Nuisance", call: "2x", shows: "6+ x", says: "Long {x}." }),
          section("1?(natural)", { name: "Double", call: "X", says: "Anything." }),
        ],
      },
    ],
    judgement: { title: "None", sections: [] },
  });
  const choose = (hand, calls) => own.choose(handOf(hand), auctionOf(calls), "None");

  test("is followed, and matches their calls by meaning", () => {
    expect(choose("AKQ4.AJ63.K42.63", "")).toMatchObject({ call: "1C", rule: "Big club" });
    expect(choose("KQ4.AJ63.742.K63", "").call).toBe("P");
    expect(choose("KQJ742.63.742.63", "1C").call).toBe("2S");
    expect(choose("KQJ74.632.742.63", "1C").call).toBe("P");
    expect(choose("KQJ74.632.742.63", "1H").call).toBe("X");
  });

  test("has the general agreements under it", () => {
    expect(choose("KQ4.AJ63.742.K63", "1C -").call).not.toBe("P");
    expect(choose("KQ963.A84.K72.J5", "1S - 4NT -").call).toBe("5D");
  });

  test("keeps its own answers, and still reaches a game that it has no rule for", () => {
    const rule = (call, shows, more) => ({ name: call, call, shows, says: "", ...more });
    const small = new Bidder({
      name: "Spades",
      chapters: [
        {
          title: "Spades",
          sections: [
            section("", rule("1S", "5+ S, 12+ hcp")),
            section(
              "1S -",
              rule("2S", "3+ S, 6-9 hcp"),
              rule("4NT", "18+ hcp", { name: "Blackwood" }),
            ),
          ],
        },
      ],
      judgement: {
        title: "Aces",
        sections: [section("... [Blackwood] -", rule("5C", "1 aces", { artificial: true }))],
      },
    });
    const callOf = (hand, calls) => small.choose(handOf(hand), auctionOf(calls), "None").call;
    expect(callOf("AKQJ83.AK3.K42.3", "1S - 2S -")).toBe("4S");
    expect(callOf("KQ963.A84.K72.J5", "1S - 4NT -")).toBe("5C");
    const { meaningOf } = small.turnAt(auctionOf(""), "None");
    expect(meaningOf("1S").promises).toBe("5+ spades, 12+ HCP");
  });

  test("has its denials put into plain words", () => {
    expect(own.explain(auctionOf("1C - 1D"), "None")[2].promises).toBe(
      "0-7 HCP, unbalanced or 4-3-3-3",
    );
  });
});

describe("a call that the card does not have", () => {
  const lastOf = (calls) => bidder.explain(auctionOf(calls), "None").at(-1);

  test.each([
    ["1S - 4C", "Splinter", "S"],
    ["1H - 3S", "Splinter", "H"],
    ["1H 1S 4C", "Splinter", "H"],
    ["1D - 1H - 3S", "Splinter", "H"],
    ["1S - 2S - 5D", "Control bid", "S"],
    ["1S - 2S - 3S - 4S 5D 6D", "Cue bid", null],
  ])("%s is taken as a %s, and the explanation admits the doubt", (calls, name, agrees) => {
    expect(lastOf(calls)).toMatchObject({ name, agrees, isGuess: true, isArtificial: true });
    expect(lastOf(calls).says).toContain("guess");
  });

  test("is not what a call on the card is", () => {
    expect(lastOf("1S - 2S").isGuess).toBe(false);
  });
});

// Model-labelled positions, with every call that a competent player might make.
const [, ...POSITIONS] = readFileSync(new URL("fixtures/calls.tsv", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split("\t"));

test.each(POSITIONS)("%s: %s", (_kind, hand, dealer, vulnerable, calls, acceptable) => {
  const { call } = bidder.choose(handOf(hand), auctionOf(calls, dealer), vulnerable);
  expect(acceptable.split("|")).toContain(call);
});
