import { expect, test } from "vitest";
import { parseDealerScript } from "./parse.ts";
import { evaluate, script } from "./testing/scripts.ts";

const CLEAN = `dealer west
vulnerable ns
predeal south SAT4, HK
flat = shape(north, any 4333 + 44xx - xxx0)
condition flat and hcp(north) >= 12 and hascard(east, QC)
action average "Points" hcp(north)
`;

test("a script's settings are read, and those left out are null", () => {
  expect(script(`${CLEAN} produce 8`)).toMatchObject({
    dealer: "W",
    vulnerable: "NS",
    produce: 8,
    generate: null,
    predeal: { S: { cards: ["SA", "ST", "S4", "HK"] } },
  });
  expect(script("hcp(south) > 9")).toMatchObject({ dealer: null, vulnerable: null, actions: null });
});

test.each([
  ["a byte order mark and CRLF", `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}\x1a`],
  ["old Mac line ends", CLEAN.replace("west", "west # who deals").replaceAll("\n", "\r")],
  ["capitals", CLEAN.toUpperCase().replace("POINTS", "Points")],
  [
    "a word processor's marks",
    CLEAN.replace('"Points"', "“Points”").replace("-", "–").replace(">=", "≥"),
  ],
  ["hard spaces", CLEAN.replaceAll(" ", "\u00a0")],
  ["comments", CLEAN.replace("west", "west // deals").replace("vulnerable", "/* a */ vulnerable")],
  ["a space after a suit", CLEAN.replace("SAT4, HK", "S AT4, H K")],
  ["10 and suit signs", CLEAN.replace("SAT4, HK", "♠A104 ♥K")],
])("a script with %s reads the same", (_, text) => {
  expect(script(text)).toEqual(script(CLEAN));
});

test("names that differ only in letter case are different variables", () => {
  expect(evaluate("10 * h + H + HCP", "h = 1 H = 2 HCP = 100 * hcp(north, diamonds)")).toBe(312);
});

test.each([
  ["\n\n  ltc(north) > 2", '3:3 "ltc" is not supported'],
  ["action\n evalcontract", '2:2 "evalcontract" is not supported'],
  ["hpc(south) > 9", '1:1 "hpc" is not a supported function; did you mean "hcp"?'],
  ["strong = 1\nstorng", '2:1 "storng" has not been defined; did you mean "strong"?'],
  ["a = a + 1", '1:5 "a" has not been defined'],
  ["a = 1\na = 2", '2:1 "a" is already defined on line 1'],
  ["hearts = 5", '1:1 "hearts" is a word of the language'],
  ["hcp(south) = 15", '1:12 "=" cannot stand here; to compare, write =='],
  ["cccc(south) > 12.5", "numbers are whole"],
  ["hcp(south) > 9 hcp(north) > 9", '1:16 expected an operator such as "&&"'],
  ["hcp(soth)", '1:5 expected north, east, south or west, but found "soth"; did you mean "south"?'],
  ["(hcp(south) > 9\n", '1:16 expected ")" at the end'],
  ["shape(south, 4433)", "1:14 no hand has the shape 4433"],
  ["hascard(south, 1S)", "1:16 expected a card"],
  ["shape{south, 4M}", "dpp pre-processor are not supported"],
  ["a".repeat(201), "at most 200 characters"],
  ["printall", 'belongs in the list after "action"'],
  ["produce 10,000", "1:11 write the number as digits alone"],
  ["/* open", "1:1 this comment is never closed"],
  ['action average "open 1', "1:16 this quotation mark is never closed"],
  ["action frequency (1, 5, 3)", "1:25 expected a number from 4 to"],
  ["action frequency (1, 0, 9999, 1, 0, 9999)", "a million cells"],
  ["predeal north SA\npredeal south SKA", "2:15 the spade ace is in both North and South"],
  ["predeal north SAKQJT98765432, HA", "1:31 North is given more than 13 cards"],
  ["predeal spades(north) == 7, spades(south) == 7", "no deal has all the suit lengths"],
  ["predeal north SAK predeal spades(north) == 1", "no deal has all the suit lengths"],
])("%j is refused with its place and cause", (text, complaint) => {
  const { line, column, message } = parseDealerScript(text).error;
  expect(`${line}:${column} ${message}`).toContain(complaint);
});

const numbered = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join("\n");

test.each([
  ["brackets", "(".repeat(50_000)],
  ["nots", `${"!".repeat(50_000)}1`],
  ["choices", `${"0 ? 1 : ".repeat(50_000)}1`],
  ["calls", "imps(".repeat(50_000)],
  ["variables", `v0 = 1 ${numbered(5000, (at) => `v${at + 1} = v${at} + 1`)}`],
])("deep %s are refused before the stack is", (_, text) => {
  expect(parseDealerScript(text).error.message).toContain("nested more than 200 deep");
});

test("the deepest nesting allowed runs, and so does a very long sum", () => {
  const layer = "(0 || 1 && 1 == 1 <= 1 <= 1 + 0 + 1 * 1 * ";
  expect(evaluate(`${layer.repeat(198)}1${" ? 1 : 0)".repeat(198)}`)).toBe(1);
  expect(evaluate(Array(20_000).fill("1").join(" + "))).toBe(20_000);
});

test("a variable is worked out once a deal, however often it is used", () => {
  const doublings = numbered(90, (at) => `v${at + 1} = (v${at} + v${at}) / 2`);
  expect(evaluate("v90", `v0 = hcp(north) ${doublings}`)).toBe(13);
});

test("a script over 1 MB is refused", () => {
  expect(parseDealerScript(" ".repeat(2 ** 20 + 1)).error.message).toContain("limit of 1 MB");
});
