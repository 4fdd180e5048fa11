import { unwrap } from "@parlor/core";
import { STANDARD_CARDS } from "@parlor/core/bridge";
import { CARD_SETTINGS, withChoice } from "@parlor/core/bridge/internal";
import { expect, test } from "vitest";
import { formatConventionCard } from "./format.ts";
import { parseConventionCard } from "./parse.ts";
import { cardShape } from "./shape.ts";

const { sayc, acol } = STANDARD_CARDS;
const read = (text) => unwrap(parseConventionCard(text));

test("the table of settings has all that a card does", () => {
  const keys = ["name", "base", ...CARD_SETTINGS.map(({ key }) => key)];
  expect(keys.toSorted()).toEqual(Object.keys(sayc).toSorted());
});

test.each([
  "base: 2/1\nnotrump: 12-14\nblackwood: '3014'\nnewMinorForcing: false\n",
  "\uFEFF# Ours\r\nBase: Two over One\r\n1NT: 12–14\r\nBLACKWOOD: 0314\r\nNew minor forcing: No\r\n",
  "---\nnew-minor-forcing:off\nnotrump:\t12 to 14 # weak\nblackwood: Roman Key Card 3014\nbase: “2/1”",
  '{"base": "2/1", "notrump": {"min": 12, "max": 14}, "blackwood": 3014, "new_minor_forcing": false}',
])("a card is its base and what differs, however it is typed: %j", (text) => {
  const changes = { notrump: { min: 12, max: 14 }, blackwood: "3014", newMinorForcing: false };
  expect(read(text)).toEqual({ ...STANDARD_CARDS["2/1"], ...changes });
});

test.each([
  "lengthLeads: third-fifth\nsmallLeads: second\naceKingLead: king\ncount: upside-down\ndiscards: lavinthal",
  "Leads: 3rd/5th\nsmall leads: MUD\nace-king: K\nCount: upside down\nDiscards: McKenney",
])("carding is read as people write it: %j", (text) =>
  expect(read(text)).toEqual({
    ...sayc,
    lengthLeads: "third-fifth",
    smallLeads: "second",
    aceKingLead: "king",
    count: "upside-down",
    discards: "lavinthal",
  }),
);

test("a card that was stored without carding has its base's", () =>
  expect(unwrap(cardShape({ name: "Ours", base: "acol" }))).toMatchObject({
    smallLeads: "second",
    attitude: "standard",
  }));

test("a base's conventions go with what they need", () => {
  expect(read("base: 2/1\ntransfers: no")).toMatchObject({
    texas: false,
    smolen: false,
    stayman: true,
  });
});

test.each([
  ["base: sayc\nstaymen: no", 2, 'did you mean "stayman"?'],
  ["base: precision", 1, 'base takes sayc, 2/1 or acol, not "precision"'],
  ["base: sayc\n\nblackwood: yes", 3, "takes none, plain, 1430 or 3014"],
  ["base: sayc\ntwos:", 2, "takes weak or strong, but has no value"],
  ["attitude: UDCA", 1, 'not "UDCA"; for UDCA, write "count: upside-down" and'],
  ["carding: udca", 1, 'for UDCA, write "count: upside-down" and'],
  ["base: acol\nsignals: standard", 2, "attitude, count, suitPreference and discards"],
  ["notrump: 17-15", 1, "two to four points within 10-18"],
  ["notrump: 12-16", 1, "two to four points within 10-18"],
  ["notrump: 17-19", 1, "two to four points within 10-18"],
  ["gerber: no\nbase: acol\nGerber: yes", 3, "gerber is set twice, here and at line 1"],
  ["base: sayc\ntexas: yes\ntransfers: no", 2, "texas needs transfers"],
  ["base: 2/1\nstayman: no\nsmolen: yes", 3, "smolen needs stayman,"],
  ["base: acol\nforcingNotrump: yes", 2, "needs five-card majors, which acol does not have"],
  ['base: acol\nname: "Club\ngerber: no\n', 2, "cannot read"],
  ["base: acol\n---\nbase: sayc", 2, "one card"],
  ['name: "a\\e[2J"', 1, "plain text"],
  ["", 1, "not a convention card"],
  ['[Dealer "N"]\n[Vulnerable "All"]', 1, "not a convention card"],
  ["title: The Cellar\nrooms: {}", 1, "not a convention card"],
  ["[".repeat(5000), 1, "not a convention card"],
  ["#".repeat(30_000), 1, "too large"],
])("bad card %# is refused at its line, with the cause", (text, line, cause) => {
  expect(parseConventionCard(text).error).toMatchObject({
    line,
    message: expect.stringContaining(cause),
  });
});

test("every choice on every base comes back from a file and from a save", () => {
  for (const base of Object.values(STANDARD_CARDS)) {
    for (const setting of CARD_SETTINGS) {
      for (const choice of setting.choices) {
        const card = withChoice(base, setting, choice);
        expect(read(formatConventionCard(card))).toEqual(card);
        expect(unwrap(cardShape(card))).toEqual(card);
      }
    }
  }
});

test.each(["no", "1430", 'Club: "#1" <b>', "東 & 西"])("the name %s stays text", (name) => {
  const card = { ...acol, name };
  expect(read(formatConventionCard(card, { isAnnotated: true }))).toEqual(card);
});

test.each([
  { texas: true, transfers: false },
  { notrump: { min: 5, max: 30 } },
  { twos: "multi" },
  { name: "a\nb" },
  { gerber: null },
])("a stored card with %j is refused", (change) =>
  expect(cardShape({ ...sayc, ...change }).ok).toBe(false),
);
