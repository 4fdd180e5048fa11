import { unwrap } from "@parlor/core";
import { expect, test } from "vitest";
import { looksLikeScott, parseScott } from "./file.ts";
import { writeGame } from "./testing/write-game.ts";

// Line 1 is the header, lines 2 to 5 the actions, 6 to 24 the words, and 25 to 28 the rooms.
const GAME = writeGame({ messages: ["Two\nlines"] });
const TRAILER = "100 1 0\n";

function problemIn(text: string) {
  const parsed = parseScott(text);
  return parsed.ok
    ? "none"
    : `${parsed.error.line}:${parsed.error.column}: ${parsed.error.message}`;
}

test.each([
  ["CRLF", GAME.replaceAll("\n", "\r\n")],
  ["CR", GAME.replaceAll("\n", "\r")],
  ["a byte order mark", `\uFEFF${GAME}`],
  ["padding", `${GAME}\u001a\u0000\u0000`],
  ["padding in place of the trailer", GAME.replace(`\n${TRAILER}`, "\u001a\u0000")],
  ["no trailer", GAME.replace(TRAILER, "")],
  ["no space around strings", GAME.replace(/(?<=\d)\s+"/g, '"').replace(/"\s+(?=[-\d])/g, '"')],
  ["hard spaces", GAME.replaceAll(" ", "\u00a0")],
  ["curly quotes", GAME.replace(/"([^"]*)"/g, "“$1”")],
  ["a title", `Adventure 1: The Hall\n\n${GAME}`],
  ["a text size", GAME.replace("0", "29168")],
  ["255 for carried", GAME.replace('/KEY/" -1', '/KEY/" 255')],
])("a file with %s reads like a clean one", (_, text) => {
  expect(looksLikeScott(text)).toBe(true);
  expect(parseScott(text)).toEqual({ ok: true, value: unwrap(parseScott(GAME)) });
});

test("backticks and doubled quotes are quotes, and curly ones are text", () => {
  const { messages } = unwrap(parseScott(writeGame({ messages: ['`A` ""B"" “C”\n D'] })));
  expect(messages[1]).toBe('"A" "B" “C”\n D');
});

test.each([
  ["Lamp/LAMP/", "Lamp", "LAM"],
  ["Lamp/lam", "Lamp", "LAM"],
  ["Cash/$200/", "Cash", "$20"],
  ["Sky//", "Sky", null],
  ["Sky/*", "Sky", null],
  ["Wall", "Wall", null],
])("the item %s is shown as %s, with the auto word %s", (written, text, autoKey) => {
  const { items } = unwrap(parseScott(writeGame({ items: [[written, 50]] })));
  expect(items).toMatchObject([{ text, autoKey, start: 50 }]);
});

test("there may be no items and no actions", () => {
  const text = '0 -1 -1 0 1 -1 1 0 3 -1 0 1 "AUT" "ANY" 0 0 0 0 0 0 "" 0 0 0 0 0 0 "cell" ""';
  expect(unwrap(parseScott(text))).toMatchObject({ items: [], actions: [] });
});

test.each([
  ["", "1:1: the file is empty"],
  ["0 3 3", "1:6: the file is cut short: it ends before the header's last word pair"],
  [
    GAME.slice(0, GAME.indexOf("den")),
    "27:13: the file is cut short: the description of room 2 has no closing quote",
  ],
  [
    GAME.replace("0 3 3", "0 3 999999999"),
    `1:5: expected a number from -1 to 32767 for the header's last action, but found "999999999"`,
  ],
  [
    GAME.replace("-1 1 1", "-1 9 1"),
    `1:15: expected a number from 0 to 3 for the header's starting room, but found "9"`,
  ],
  [
    GAME.replace("0 3 3", "0 3 4"),
    '6:1: expected a whole number for the words of action 4, but found the text "AUTO"',
  ],
  [
    GAME.replace("9600", "96O0"),
    '2:15: expected a whole number for the first pair of commands of action 0, but found "96O0"',
  ],
  [
    GAME.replace('2 0 0 0 0 0 "hall', '2 7 0 0 0 0 "hall'),
    '26:3: expected a number from 0 to 3 for the south exit of room 1, but found "7"',
  ],
  [
    GAME.replace('"hall"', '"hall'),
    '27:14: expected a whole number for the north exit of room 2, but found "garden""; the text that starts on line 26 may lack a quote',
  ],
])("damage is refused with its place and cause: %#", (text, problem) => {
  expect(problemIn(text)).toBe(problem);
});

test("a file cut anywhere before its trailer is refused", () => {
  for (let length = 1; length < GAME.indexOf(`\n${TRAILER}`); length++) {
    const cut = GAME.slice(0, length);
    expect([looksLikeScott(cut), parseScott(cut).ok], cut).toEqual([true, false]);
  }
});

test("a file over 8 MB is refused", () => {
  expect(problemIn(GAME.padEnd(9 * 1024 * 1024))).toContain("over 8 MB");
});

test.each([
  "title: Cave\nrooms:\n  hall: {}\n",
  "# 1 2 3\n1984: a room\n",
  "intro: |\n  1 2 3 4 5 6 7 8 9 10 11 12\n",
  "",
])("%j does not look like a Scott Adams game", (text) => {
  expect(looksLikeScott(text)).toBe(false);
});
