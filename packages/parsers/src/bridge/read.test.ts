import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createBoardReader, parseBoards } from "./read.ts";
import { toBoardJson } from "./record/facts.ts";
import {
  BOARD,
  boardsIn,
  converted,
  findingsIn,
  HANDS,
  LIN,
  PBN,
  randomRecord,
} from "./testing/samples.ts";
import { formatBoards } from "./write.ts";

const wide = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");

describe.each([
  ["PBN", PBN],
  ["LIN", LIN],
])("%s", (_format, clean) => {
  const twice = `${clean}\n${clean}`;

  test.each([
    ["a byte order mark", Buffer.from(`\uFEFF${twice}`)],
    ["UTF-16LE", wide(twice)],
    ["UTF-16BE", wide(twice).swap16()],
    ["Windows-1252", Buffer.from(twice, "latin1")],
    ["CRLF", twice.replaceAll("\n", "\r\n")],
    ["CR", twice.replaceAll("\n", "\r")],
    ["CR CR LF", twice.replaceAll("\n", "\r\r\n")],
    ["double spacing", twice.replaceAll("\n", "\n\n")],
    ["indents and trailing blanks", twice.replace(/^.*$/gm, "\t$&  ")],
    ["smart quotes", twice.replace(/"(.*?)"/g, "“$1”")],
    ["a title", `Tuesday pairs [week 3]\n${twice}`],
    ["a DOS end mark", `${twice}\x1a`],
    ["lower case", twice.toLowerCase()],
    ["upper case", twice.toUpperCase()],
  ])("with %s reads like the clean file", (_variation, file) => {
    expect(boardsIn(file)).toEqual([BOARD, BOARD]);
    expect(converted(file, "pbn")).toMatch(/\[West "zoë"\]/i);
  });

  test("reads the same wherever its chunks are cut", () => {
    const bytes = Buffer.from(`${twice}\n`.repeat(16).replaceAll("\n", "\r\n"));
    for (const size of [1, 7, 1000]) {
      const reader = createBoardReader();
      const readings = [];
      for (let at = 0; at < bytes.length; at += size)
        readings.push(...reader.push(bytes.subarray(at, at + size)));
      expect(readings.length).toBeGreaterThan(10);
      expect([...readings, ...reader.end()].map(({ record }) => record)).toEqual(
        parseBoards(bytes).records,
      );
    }
  });

  test("passes over a board past the limit, and keeps the next", () => {
    const huge = clean.replace("to play", "x".repeat(2 ** 20));
    expect([boardsIn(`${huge}\n${clean}`), findingsIn(`${huge}\n${clean}`).join()]).toEqual([
      [BOARD],
      expect.stringContaining("limit of 1 MB"),
    ]);
  });
});

test.each(["pbn", "lin", "url", "json"])(
  "any boards, stopped at any point, come back from %s with nothing to report",
  (format) => {
    const boards = fc.array(fc.tuple(fc.string(), fc.nat(110)), { minLength: 1, maxLength: 3 });
    const property = fc.property(boards, (games) => {
      const records = games.map(([seed, moves]) => randomRecord(seed, moves));
      const text = formatBoards(records, format);
      expect([boardsIn(text), findingsIn(text)]).toEqual([records.map(toBoardJson), []]);
    });
    fc.assert(property, { seed: 1 });
  },
);

test("bare deals are read a line at a time", () => {
  expect(boardsIn(`${HANDS}\n${HANDS.slice(2)}\n`).map(({ deal }) => deal)).toEqual([HANDS, HANDS]);
});

test.each([
  "",
  "Dear Ann,\nbridge is on Tuesday.",
  "% PBN 2.1\n",
  '[foo "bar"]',
  '[Event "Cup"]',
  "md|",
  "qx|o1|md|3|",
  '{"game":"bridge"}',
  "[Document]",
])("%j has no boards, and says so", (text) => {
  expect(findingsIn(text)).toEqual([expect.stringMatching(/error: .*no boards/)]);
});

test("random bytes hold no boards", () => {
  for (const seed of ["a", "b", "c", "d"]) {
    const bytes = createHash("shake256", { outputLength: 200_000 }).update(seed).digest();
    for (const start of ["", '[a "b"]\n', "st||"]) {
      const { records, findings } = parseBoards(Buffer.concat([Buffer.from(start), bytes]));
      expect([records, findings.some(({ severity }) => severity === "error")]).toEqual([[], true]);
    }
  }
});

test("control codes do not survive reading", () => {
  expect(converted('[Board "1"] [Event "a\x1b[2Jb\x9b"]', "pbn")).toContain('[Event "a [2Jb "]');
});
