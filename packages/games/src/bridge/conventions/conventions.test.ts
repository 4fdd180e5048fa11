import { begin, decisionOf } from "@parlor/core";
import { STANDARD_CARDS } from "@parlor/core/bridge";
import { expect, test } from "vitest";
import { bridgeBox } from "../match/box.ts";
import { matchOptions } from "../match/options.ts";
import { meaningsOf, nameMeaning } from "../robots/meanings.ts";
import { cardingAtTable } from "./carding.ts";
import { showHolding } from "./lead-table.ts";
import { nameCard } from "./names.ts";
import { describeCarding, describeConventionCard } from "./printed-card.ts";
import { recentlyUsed, systemFor } from "./systems.ts";

const { sayc, acol } = STANDARD_CARDS;

const linesOf = (card) =>
  describeConventionCard(card).sections.flatMap(({ calls, notes }) => [
    ...calls.map(({ auction, meaning }) => `${auction} ${meaning}`),
    ...notes.map(({ label, text }) => `${label}: ${text}`),
  ]);

test.each([
  ["N", "12-14 HCP"],
  ["E", "15-17 HCP"],
])("1NT by %s is read by that side's card", (dealer, range) => {
  const bidding = { auction: { dealer, calls: ["1NT"] }, vulnerable: "None" };
  const [meaning] = meaningsOf({ ...bidding, cards: { NS: acol, EW: sayc } });
  expect(meaning.promises).toContain(range);
});

test("a call that is off the card is named as a guess", () => {
  const bidding = { auction: { dealer: "N", calls: ["1NT", "P", "5H"] }, vulnerable: "None" };
  const names = meaningsOf({ ...bidding, cards: { NS: acol, EW: sayc } }).map(nameMeaning);
  expect(names.map((name) => name.includes("at a guess"))).toEqual([false, false, true]);
});

test("a printed card is short, and true of its settings", () => {
  const lines = linesOf({ ...acol, notrump: { min: 14, max: 16 }, gerber: false });
  expect(lines.length).toBeLessThan(90);
  expect(lines).toContainEqual(expect.stringMatching(/^1NT .*14-16 HCP/));
  expect(lines).toContainEqual(expect.stringMatching(/^1♠ .*4\+ spades/));
  expect(lines).not.toContainEqual(expect.stringMatching(/^Gerber/));
});

test.each(Object.values(STANDARD_CARDS))("the methods of $base are as its card says", (card) => {
  const printed = linesOf(card).join("\n");
  const meaningOf = (...calls) =>
    meaningsOf({
      auction: { dealer: "N", calls },
      vulnerable: "None",
      cards: { NS: card, EW: card },
    }).at(-1);
  expect(meaningOf("1D", "3S", "X").force === "takeout").toBe(printed.includes("up to 3♠"));
  expect(meaningOf("1S", "2C", "3S").force === "invite").toBe(printed.includes("raise invites"));
  expect(meaningOf("1S", "2C", "3C").force === "game").toBe(printed.includes("cue bid forces"));
  expect(printed).toMatch(/^\(1♦\)-X Takeout double: .*0-2 diamonds/m);
});

test.each([
  ["1♠-1NT Forcing notrump: 6-12 HCP, 0-3 spades. Forcing."],
  ["1NT-2♠ Minor-suit relay: 0-7 HCP, 6+ clubs or 6+ diamonds. Artificial. Forcing."],
  ["2♣ Strong two clubs: usually 22+ HCP. Artificial. Forcing."],
])("a call of several kinds is printed as %s", (line) =>
  expect(linesOf(STANDARD_CARDS["2/1"])).toContain(line),
);

test.each([
  [sayc, "suit", ["[A]Kxx", "[A]xxx", "[K]Qxx", "K[J]Tx", "Kx[x]", "Kxx[x]x", "[x]xx", "x[x]xx"]],
  [sayc, "notrump", ["AKx[x]", "Axx[x]", "KQx[x]", "[K]QTx", "A[Q]Jx"]],
  [acol, "suit", ["[x]x", "x[x]x"]],
  [
    { ...sayc, lengthLeads: "third-fifth", aceKingLead: "king" },
    "suit",
    ["A[K]xx", "Kx[x]x", "Kxxx[x]"],
  ],
  [{ ...sayc, lengthLeads: "third-fifth", smallLeads: "low" }, "notrump", ["Kxx[x]x", "xx[x]"]],
])("printed card %# marks its leads", (card, column, holdings) =>
  expect(describeCarding(card).leads.flatMap((row) => row[column].map(showHolding))).toEqual(
    expect.arrayContaining(holdings),
  ),
);

test("the table shows the viewer's carding first, and once if both sides share it", () => {
  const shown = (you, EW) =>
    cardingAtTable({ you, conditions: { conventionCards: { NS: sayc, EW } } }).map(
      ({ label, short }) => `${label}: ${short}`,
    );
  const udca = { ...sayc, attitude: "upside-down", count: "upside-down", discards: "lavinthal" };
  expect(shown("S", STANDARD_CARDS["2/1"])).toEqual(["Carding: 4th highest, standard signals"]);
  expect(shown("W", udca)).toEqual([
    "We: 4th highest, upside-down signals, Lavinthal",
    "They: 4th highest, standard signals",
  ]);
  expect(shown(null, { ...sayc, count: "upside-down" })[1]).toBe(
    "East-West: 4th highest, high encourages, high-low odd",
  );
});

test("a side's robots are given its carding", () =>
  expect(systemFor({ ...acol, discards: "lavinthal" }).carding).toMatchObject({
    smallLeads: "second",
    discards: "lavinthal",
  }));

test("a changed card does not pass for the standard one", () => {
  expect(nameCard({ ...acol, gerber: false })).toBe("Standard English Acol with no Gerber");
  expect(nameCard({ ...acol, gerber: false, name: "Ours" })).toBe("Ours");
});

test("a system is built once for a card, and only the latest are kept", () => {
  expect(systemFor({ ...acol, name: "Ours" })).toBe(systemFor(acol));
  const cache = recentlyUsed();
  for (let key = 0; key < 100; key++) cache(String(key), () => "old");
  expect([cache("99", () => "new"), cache("0", () => "new")]).toEqual(["old", "new"]);
});

test("options name the cards only where they are not the usual ones", () => {
  expect(matchOptions({ conventionCards: { NS: sayc, EW: sayc } })).toStrictEqual(matchOptions());
  const options = matchOptions({ conventionCards: { NS: sayc, EW: acol } });
  expect(bridgeBox.shapes.options(JSON.parse(JSON.stringify(options))).value).toEqual(options);
});

test.each([
  ["a robot's call", { kind: "shuffled" }],
  ["a referee's task", { kind: "script", script: "hcp(south) > 9" }],
])("a server does not share %s between tables with different cards", (_, deals) => {
  const [usual, other] = [sayc, acol].map((EW) => {
    const options = matchOptions({ deals, conventionCards: { NS: sayc, EW } });
    return bridgeBox.online.essenceOf(
      decisionOf(begin({ game: bridgeBox.game, options, seed: "one" })),
    );
  });
  expect(other).not.toEqual(usual);
});
