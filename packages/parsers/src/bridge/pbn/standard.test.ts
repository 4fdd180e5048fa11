import { expect, test } from "vitest";
import { parseBoards } from "../read.ts";
import { tagValue } from "../record/record.ts";
import { BOARD, boardsIn, caseFile, converted, DEAL, findingsIn, PBN } from "../testing/samples.ts";

// The numbers are sections of PBN 2.1.

test("3.2: a backslash is written doubled", () => {
  expect(converted(caseFile("pbn-backslash.pbn"), "pbn")).toMatch(/"Files\\\\new".*five \\\\S/s);
});

test("3.4.15: a Result that counts the tricks so far gives no score", () => {
  const file = caseFile("pbn-partial-result.pbn");
  for (const text of [file, converted(file, "pbn")])
    expect([boardsIn(text), findingsIn(text)]).toMatchObject([[{ tricks: null, score: null }], []]);
});

test.each(["10", "NS 10", "NS 10 EW 3"])("3.4.15: %s is a claim, though no * follows", (result) => {
  const text = String(caseFile("pbn-partial-result.pbn")).replace("NS 2 EW 0", result);
  expect(boardsIn(text)).toMatchObject([{ tricks: 10, score: 420 }]);
});

test("3.6: + stands in the column of the player on lead", () => {
  expect(converted(caseFile("pbn-plus-column.pbn"), "pbn")).toContain("CT C2 CJ CA\n- - - +\n");
});

test("3.8: a comment may quote a tag and hold an opening brace", () => {
  const file = caseFile("pbn-comment-quotes-tag.pbn");
  expect([boardsIn(file), findingsIn(file)]).toMatchObject([[{ board: "4" }], []]);
});

test("3.8: a comment left open does not swallow the deal after it", () => {
  const text = `{ open\n[Board "1"]\nsome words\n${DEAL}\n{closed}`;
  expect(boardsIn(text)).toMatchObject([{ board: "1", deal: BOARD.deal }]);
});

test("4.8: a standing tag that is given again stands with its new value", () => {
  const { records } = parseBoards(caseFile("pbn-redefined.pbn"));
  expect(records.map((record) => tagValue(record, "Date").slice(-2))).toEqual([
    "01",
    "01",
    "02",
    "02",
  ]);
});

test("6.2: boards are picked out of a letter or a page", () => {
  expect(boardsIn(caseFile("pbn-embedded.txt"))).toMatchObject([{ board: "1", contract: "4S" }]);
  const page = `<p>{Two; see [Board "9"]</p><PBN>${PBN}</PBN> and {again\n<pre><pbn>\n${PBN.trim()}</pbn></pre>`;
  expect(boardsIn(page)).toEqual([BOARD, BOARD]);
});

test("6.2: a comment may mention the delimiter", () => {
  expect(boardsIn(`{Put <PBN> before it}\n${PBN}`)).toEqual([BOARD]);
});
