import { parseBoards } from "@parlor/parsers/bridge";
import { expect, test } from "vitest";
import { describeContents } from "./contents.ts";

const HANDS = "432.432.5432.432 T98.T98.T98.T987 AKQJ.AKQJ.AKQJ.5 765.765.76.AKQJ6";
const dealt = (board, first = "N") => `[Board "${board}"]\n[Deal "${first}:${HANDS}"]\n`;
const RESULT = '[Declarer "S"]\n[Contract "6S"]\n[Result "12"]\n';

test.each([
  ["2 boards", [dealt(1), dealt(2)]],
  ["2 boards", [dealt(1), dealt(1, "E")]],
  ["2 boards and 3 results", [dealt(1) + RESULT, dealt(2) + RESULT, dealt(1) + RESULT]],
  ["1 board and 2 results", [dealt(1) + RESULT, `[Board "1"]\n${RESULT}`]],
  ["1 board in 2 records", [dealt(1), dealt(1) + RESULT]],
])("a file is said to hold %s", (words, records) => {
  expect(describeContents(parseBoards(records.join("\n")).records)).toBe(words);
});
