import { describe, expect, test } from "vitest";
import { formatOfName, MACHINE_FORMATS } from "../formats.ts";
import { parseBoards } from "../read.ts";
import { toBoardJson } from "../record/facts.ts";
import {
  boardsIn,
  boardsInPieces,
  caseFile,
  findingsIn,
  HANDS,
  PBN,
  randomRecord,
} from "../testing/samples.ts";
import { createBoardWriter, formatBoards } from "../write.ts";

const numbered = (...numbers) =>
  boardsIn(
    numbers
      .map((n) => `[Board "${n}"] [Deal "${toBoardJson(randomRecord(`${n}`, 0)).deal}"]`)
      .join("\n\n"),
  );
const recordsOf = (boards) =>
  parseBoards(boards.map((board) => JSON.stringify(board)).join("\n")).records;
const upTo = (count) => numbered(...Array.from({ length: count }, (_, at) => at + 1));
const dealsOf = (boards) => boards.map(({ board, deal }) => `${board} ${deal}`);

function written(records, format) {
  const writer = createBoardWriter(format);
  const text = records.map((record) => writer.push(record)).join("") + writer.end();
  return { text, losses: [...writer.losses], omissions: [...writer.omissions] };
}

test.each([
  ["two.bri", 2, "N:JT.J94.AK54.QJ84 Q973.AT.2.KT9652 A8654.752.QJ97.7 K2.KQ863.T863.A3"],
  ["one.dge", 1, "N:T54.T954.AT.9842 Q876.32.QJ.AQT75 32.J8.987654.KJ3 AKJ9.AKQ76.K32.6"],
])("%s is read, and written again byte for byte", (name, count, deal) => {
  const file = caseFile(name);
  expect([boardsIn(file).length, findingsIn(file)]).toEqual([count, []]);
  expect(boardsIn(file)[0]).toMatchObject({ board: "1", dealer: "N", vulnerable: "None", deal });
  expect(formatBoards(parseBoards(file).records, formatOfName(name))).toBe(String(file));
});

test("DUP is BRI's cards, DGE's, and the first number and count", () => {
  const records = recordsOf(numbered(17, 18));
  const [bri, dge, dup] = ["bri", "dge", "dup"].map((format) => formatBoards(records, format));
  expect(dup.slice(0, 156)).toBe(`${bri.slice(0, 78)}${dge.slice(0, 68)}YN17 0 02 `);
  expect(boardsIn(dup)).toMatchObject([
    { board: "17" },
    { board: "18", dealer: "E", vulnerable: "NS" },
  ]);
});

test("DLM gives each two cards a letter, and keeps its numbers across a gap", () => {
  const suits = "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432";
  const boards = [
    { board: "5", deal: HANDS },
    { board: "3", deal: suits },
  ];
  const { text } = written(recordsOf(boards), "dlm");
  expect(text).toContain("Board 03=aaaaaabffffffkkkkkklpppppp013\r\n");
  expect([dealsOf(boardsIn(text)), findingsIn(text)]).toEqual([dealsOf(boards.toReversed()), []]);
  expect(findingsIn(text.replace("p013", "p014"))).toEqual([expect.stringContaining("checksum")]);
});

describe.each(MACHINE_FORMATS)("%s", (format) => {
  const boards = upTo(40);
  const { text, losses } = written(recordsOf(boards), format);

  test("comes back whole, wherever its pieces are cut", () => {
    expect([losses, findingsIn(text)]).toEqual([[], []]);
    for (const size of [1, 77, 5000])
      expect(dealsOf(boardsInPieces(text, size))).toEqual(dealsOf(boards));
  });

  test("loses only a damaged board, and keeps the others' numbers", () => {
    const at = format === "dlm" ? text.indexOf("Board 02=") + 12 : text.length / 40 + 30;
    const length = format === "dlm" ? 2 : 70;
    const damaged = text.slice(0, at) + "z".repeat(length) + text.slice(at + length);
    expect(dealsOf(boardsIn(damaged))).toEqual(dealsOf(boards.toSpliced(1, 1)));
    expect(findingsIn(damaged)).toEqual([expect.stringContaining("error: in board 2")]);
  });

  test("holds a board once however often it was played, and names what it cannot hold", () => {
    const { text, losses, omissions } = written(
      parseBoards(`${PBN}\n${PBN.replace('"None"', '"All"')}\n[Board "2"]`).records,
      format,
    );
    expect(dealsOf(boardsIn(text))).toEqual([`1 ${HANDS}`]);
    expect(losses).toEqual(expect.arrayContaining(["West", "auctions", "play", "results"]));
    expect(omissions).toEqual(["boards without all 52 cards"]);
  });
});

test("a file cut short says so", () => {
  expect(findingsIn(caseFile("two.bri").subarray(0, 150))).toEqual([
    expect.stringMatching(/board 2.*cut short/),
  ]);
});

test("new numbers are a loss, and so are the dealers that go with them", () => {
  const records = recordsOf([{ board: "7", dealer: "S", deal: HANDS }]);
  expect(written(records, "bri").losses).toEqual(["board numbers", "dealers"]);
});

test("DLM stops at 99 boards, and DUP goes on past the count in its header", () => {
  const boards = Array.from({ length: 1100 }, (_, at) => ({ board: `${at + 1}`, deal: HANDS }));
  expect(written(recordsOf(boards), "dlm").omissions).toEqual(["more than 99 boards"]);
  expect(dealsOf(boardsIn(written(recordsOf(boards), "dup").text))).toEqual(dealsOf(boards));
});
