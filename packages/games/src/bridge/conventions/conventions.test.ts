import { begin, decisionOf } from "@parlor/core";
import { STANDARD_CARDS } from "@parlor/core/bridge";
import { expect, test } from "vitest";
import { bridgeBox } from "../match/box.ts";
import { matchOptions } from "../match/options.ts";
import { meaningsOf } from "../robots/meanings.ts";
import { nameCard } from "./names.ts";
import { describeConventionCard } from "./printed-card.ts";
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

test("a printed card is short, and true of its settings", () => {
  const lines = linesOf({ ...acol, notrump: { min: 14, max: 16 }, gerber: false });
  expect(lines.length).toBeLessThan(80);
  expect(lines).toContainEqual(expect.stringMatching(/^1NT .*14-16 HCP/));
  expect(lines).toContainEqual(expect.stringMatching(/^1♠ .*4\+ spades/));
  expect(lines).not.toContainEqual(expect.stringMatching(/^Gerber/));
});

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
