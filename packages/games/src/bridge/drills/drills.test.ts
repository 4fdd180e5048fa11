import { createHash } from "node:crypto";
import { holdingOf, turnFinder } from "@parlor/bots/bridge/internal";
import { pickUp, seeded, unwrap } from "@parlor/core";
import { highCardPoints, nextToCall, SEATS, STANDARD_CARDS } from "@parlor/core/bridge";
import { CARD_SETTINGS } from "@parlor/core/bridge/internal";
import { findDeal, parseDealerScript } from "@parlor/parsers/bridge";
import { expect, test } from "vitest";
import { systemsFor } from "../conventions/systems.ts";
import { bridgeOnline } from "../match/online.ts";
import { caveatsOn, drillOf, matchFrom } from "../match/setup.ts";
import { BASICS } from "./basics.ts";
import { CONTESTED } from "./contested.ts";
import { DRILLS } from "./drills.ts";
import { UNCONTESTED } from "./uncontested.ts";

const DEALS_TO_A_CARD = Number(process.env.PARLOR_DRILL_DEALS ?? 5);
const LONGEST_AUCTION = 16;

/** How the auction starts, by the rules alone. `!` marks an artificial call. */
const AUCTIONS = {
  "1nt": /^1NT /,
  "1nt-responses": /^1NT P /,
  stayman: /^1NT P 2C!/,
  transfers: /^1NT P 2[DH]!/,
  "major-raises": /^1[HS] P [1-4]/,
  "weak-twos": /^2[DHS] /,
  "strong-2c": /^2C!/,
  "pre-empts": /^3[CDHS] /,
  overcalls: /^1[CDHS] [12][CDHS] /,
  "takeout-doubles": /^1[CDHS] X/,
  games: /^[12]/,
  slams: /^[123]/,
  "strong-twos": /^2[DHS] /,
  "forcing-1nt": /^1[HS] P 1NT/,
  "two-over-one": /^1[HS] P 2[CDH] /,
  "jacoby-2nt": /^1[HS] P 2NT!/,
  splinters: /^1[HS] P (3S|4[CDH])!/,
  drury: /^P P 1[HS] P 2C!/,
  "inverted-minors": /^1([CD]) P [23]\1/,
  "weak-jump-shifts": /^1[CD] P 2[HS] /,
  "strong-jump-shifts": /^1[CD] P 2[HS] /,
  texas: /^1NT P 4[DH]!/,
  smolen: /^1NT P 2C! P 2D!? P 3[HS]!/,
  "new-minor-forcing": /^1[CD] P 1[HS] P 1NT P 2[CD]!/,
  "fourth-suit": /^1[DH] P 1S P 2[CD] P (2[DH]|3C)!/,
  blackwood: / 4NT!/,
  "key-card": / 4NT!/,
  gerber: /^1NT P 4C!/,
  "weak-jump-overcalls": /^1[CD] 2[HS] /,
  "strong-jump-overcalls": /^1[CD] 2[HS] /,
  michaels: /^1([CDHS]) 2\1!/,
  "unusual-2nt": /^1[HS] 2NT!/,
  "responsive-doubles": /^1([CDHS]) X!? [23]\1 X/,
  "natural-defence": /^1NT 2[CDHS] /,
  cappelletti: /^1NT 2(C!|D!|H|S)/,
  landy: /^1NT 2C!/,
  dont: /^1NT (X|2[CDH])/,
  "negative-doubles": /^1[CD] 1[HS] X/,
  "support-doubles": /^1[CD] P 1[HS] (1S|2H) X/,
  jordan: /^1[HS] X!? 2NT!/,
  lebensohl: /^1NT 2[HS]!? 2NT!/,
};

const { sayc, acol } = STANDARD_CARDS;
const drillCalled = (name) => DRILLS.find(({ id }) => id === name);

function dealsOf(drill, seat, cards) {
  const script = unwrap(parseDealerScript(drill.script(seat, cards)));
  const dice = pickUp(seeded(seat));
  const deals = Array.from({ length: DEALS_TO_A_CARD }, () => unwrap(findDeal(script, dice)));
  return { dealer: script.dealer, deals };
}

function auctionsOf(drill, seat, cards) {
  const { dealer, deals } = dealsOf(drill, seat, cards);
  const turnAt = turnFinder(systemsFor(cards));
  return deals.map((deal) => {
    const calls = [];
    const shown = [];
    while (calls.length < LONGEST_AUCTION && !/\w P P P$/.test(calls.join(" "))) {
      const turn = turnAt({ dealer, calls }, "None");
      const { call } = turn.choose(holdingOf(deal[nextToCall({ dealer, calls })]));
      calls.push(call);
      shown.push(turn.meaningOf(call).isArtificial ? `${call}!` : call);
      if (AUCTIONS[drill.id].test(shown.join(" "))) break;
    }
    return shown.join(" ");
  });
}

test.each(DRILLS)("$id brings about its auction on nearly every deal, on every base", (drill) => {
  const auctions = Object.values(STANDARD_CARDS).flatMap((card, at) => {
    const cards = drill.cardsFor(SEATS[at], { NS: card, EW: card });
    return cards.ok ? auctionsOf(drill, SEATS[at], cards.value) : [];
  });
  const strays = auctions.filter((auction) => !AUCTIONS[drill.id].test(auction));
  expect(auctions.length).toBeGreaterThan(0);
  expect(strays.length, strays.join(", ")).toBeLessThanOrEqual(auctions.length / 7);
});

test.each([
  ["games", 26],
  ["slams", 33],
])("%s gives the learner's side at least %i points", (id, least) => {
  for (const { E, W } of dealsOf(drillCalled(id), "E").deals)
    expect(highCardPoints(E) + highCardPoints(W)).toBeGreaterThanOrEqual(least);
});

test("every convention has a drill", () => {
  const drilled = [...BASICS, ...UNCONTESTED, ...CONTESTED].map(({ setting }) => setting?.[0]);
  const bidding = CARD_SETTINGS.filter(({ group }) => group !== "Leads and signals");
  expect(bidding.map(({ key }) => key).filter((key) => !drilled.includes(key))).toEqual([
    "notrump",
  ]);
});

const choicesFor = (drill, conventionCards) => ({
  people: ["S"],
  practice: { kind: "whole" },
  deals: { kind: "script", script: drill.script("S", conventionCards) },
  conventionCards,
});

test("a match knows its drill, whatever the cards", () => {
  for (const drill of DRILLS) {
    for (const NS of Object.values(STANDARD_CARDS))
      expect(drillOf(matchFrom(choicesFor(drill, { NS, EW: acol })))?.id).toBe(drill.id);
  }
});

test("a drill switches on its convention and what that needs, for the learner's side, and says so", () => {
  const plain = { ...sayc, transfers: false };
  const choices = choicesFor(drillCalled("texas"), { NS: plain, EW: plain });
  const options = matchFrom(choices);
  expect(options.conventionCards).toEqual({ NS: { ...sayc, texas: true }, EW: plain });
  expect(caveatsOn(choices)).toEqual([
    expect.stringContaining("Jacoby transfers and Texas transfers"),
  ]);

  const moved = bridgeOnline.seated(options, ["E"]);
  expect([moved.conventionCards.EW.texas, drillOf(moved).id]).toEqual([true, "texas"]);
});

test.each([
  ["forcing-1nt", "five-card majors"],
  ["two-over-one", "based on 2/1"],
])("%s is refused on Acol", (id, cause) => {
  expect(drillCalled(id).cardsFor("S", { NS: acol, EW: sayc }).error).toContain(cause);
});

test("the scripts by which saves know the drills of release a5b828f are unchanged", () => {
  const scripts = DRILLS.slice(0, BASICS.length).map((drill) => [
    drill.id,
    ...SEATS.map((seat) => drill.script(seat)),
  ]);
  expect(createHash("sha256").update(JSON.stringify(scripts)).digest("hex")).toBe(
    "e1255390ef618d463c189312daeb7fa518c9d6cc054f78a8179bb36204c3b108",
  );
});
