import { describe, expect, test } from "vitest";
import { parseBoards } from "./read.ts";
import { tagValue } from "./record/record.ts";
import { BOARD, boardsIn, converted, DEAL, findingsIn, HANDS, PBN } from "./testing/samples.ts";

const valuesOf = (text, name) => parseBoards(text).records.map((record) => tagValue(record, name));

test("a board is read, with its play in time order", () => {
  expect([boardsIn(PBN), findingsIn(PBN)]).toEqual([[BOARD], []]);
});

describe("faults reported of other programs", () => {
  test("a comment may hold a blank line, a semicolon and a tag", () => {
    const text = `[Board "1"]\n${DEAL}\n{Best; see [Board "9"]\n\nchecked}\n[Dealer "N"]`;
    expect(boardsIn(text)).toMatchObject([{ board: "1", dealer: "N" }]);
  });

  test("a question mark is unknown, not passed out", () => {
    const text = `[Dealer "N"]\n${DEAL}\n[Declarer "?"]\n[Contract "?"]\n[Result "?"]`;
    expect(boardsIn(text)).toMatchObject([
      { deal: HANDS, declarer: null, contract: null, tricks: null, score: null },
    ]);
  });

  test("statistics after the boards earn a warning", () => {
    const text = `[Board "1"]\n${DEAL}\n\nGenerated 812 hands\nProduced 1 hands\n`;
    expect([boardsIn(text).length, findingsIn(text)]).toEqual([
      1,
      ['4:1 warning: "Generated 812 hands" is not PBN, and was passed over'],
    ]);
  });

  test("notes follow their own section, and a passed-out board has no declarer", () => {
    const first = PBN.replace("HA H3", "HA =1= H3").replace(
      "*\n",
      '*\n[Note "1:top of a sequence"]\n',
    );
    const [one, two] = converted(
      `${first}\n[Dealer "N"]\n${DEAL}\n[Auction "N"]\nPass Pass Pass Pass`,
      "pbn",
    ).split(/\n\n(?=\[Event)/);
    expect(one).toMatch(/\[Note "1:to play"\]\n\[Play "N"\].*\*\n\[Note "1:top of a sequence"\]$/s);
    expect(two).toContain('[Declarer ""]\n[Contract "Pass"]\n[Result ""]');
  });
});

test("export is strict, and keeps comments, remarks, tables and unknown tags", () => {
  const loose = String.raw`%Font 12
{before} [zebra "a \"b\" c\d"] [vulnerable "both"] [Dealer "e"] ; dealt
${DEAL}
[OptimumResultTable "Declarer;Denomination\2R;Result\2R"] N S 3 N
NT 10
[Auction "N"] - 1c!$20=3= {why} ^I 1c
*
[Note "3:a:b"]
[Aardvark "1"]
some words`;
  const mandatory = ["Event", "Site", "Date", "Board", "West", "North", "East", "South"].map(
    (name) => `[${name} "?"]`,
  );
  expect(converted(loose, "pbn")).toBe(String.raw`% PBN 2.1
% EXPORT
%Content-type: text/x-pbn; charset=UTF-8
%Font 12
{before}
${mandatory.join("\n")}
[Dealer "E"]
{ dealt}
[Vulnerable "All"]
[Deal "E:76.876543.432.65 AK5.QJ2.T987.432 QJT98..AKQ.AKQJT 432.AKT9.J65.987"]
[Scoring "?"]
[Declarer "?"]
[Contract "?"]
[Result "?"]
[Aardvark "1"]
some words
[zebra "a \"b\" c\\d"]
[Auction "E"]
1C =3= $1 $20 {why} ^I 1C
*
[Note "3:a:b"]
[OptimumResultTable "Declarer;Denomination\2R;Result\2R"]
N  S  3
N NT 10
`);
});

test("long comments are folded to the standard's line, and a brace in one does no harm", () => {
  const text = converted(
    `${DEAL}\n{${"word ".repeat(200)}}\n; a } brace\n[Auction "N"]\n1C ; and } here\nPass`,
    "pbn",
  );
  expect(text.split("\n").filter((line) => line.length > 253)).toEqual([]);
  expect([boardsIn(text)[0].auction, findingsIn(text), converted(text, "pbn")]).toEqual([
    ["1C", "P"],
    [],
    text,
  ]);
});

test("# copies the last value, and ## stands for every later game", () => {
  const games = [
    '[Event "A"] [Site "##Hall"]',
    '[Event "#"]',
    '[Board "3"]',
    '[Event "#"] [Site "Inn"]',
    '[Board "5"]',
  ].join("\n\n");
  expect(valuesOf(games, "Event")).toEqual(["A", "A", null, "A", null]);
  expect(valuesOf(games, "Site")).toEqual(["Hall", "Hall", "Hall", "Inn", "Inn"]);
});

test.each([
  ['[Declarer "W"] [Result "NS 4"]', { tricks: 9 }],
  ['[Declarer "^S"] [Result "^EW 4 NS 9"]', { declarer: "S", tricks: 9 }],
  [
    '[Contract "3N"] [Declarer "E"] [Result "9"] [Vulnerable "N-S "]',
    { contract: "3NT", vulnerable: "NS", score: -400 },
  ],
  ['[Contract "3N"] [Declarer "E"] [Result "9"]', { score: null }],
  ['[Score "EW 620"]', { score: -620 }],
  ['[Auction "W"]\n- - 1H AP', { dealer: "E", contract: "1H", declarer: "E" }],
  ['[Auction "N"]\n1H Pass +', { auction: ["1H", "P"], contract: null }],
  [
    '[Deal "S:A... K... - -"] [Contract "H"] [Play "S"]\nSA SK - -',
    { deal: "N:- - A... K...", play: ["SA", "SK"] },
  ],
  [
    `${DEAL} [Contract "4S"] [Play "N"]\nHA H3 H2 S8\n-- - + CA`,
    { play: ["HA", "H3", "H2", "S8", "CA"] },
  ],
  [`${DEAL} [Contract "4S"] [Play "N"]\nHA - H2 -`, { play: ["HA", null, "H2"] }],
  [
    `${DEAL} [Contract "4SW"] [Vulnerable "-"] [Result "1"] [Play "N"]\nHA H3 H2 S8\n+`,
    { tricks: null, score: null },
  ],
  [
    '[Dealer "N"] [Declarer "W"] [Auction "N"] 4S AP [Play "N"] HA',
    { auction: ["P", "P", "P", "4S", "P", "P", "P"] },
  ],
  ['[Dealer "-"] [Board "2"]', { board: "2", dealer: null }],
  ['[Board "1"] [Dealer "S"] [Dealer "W"]', { dealer: "S" }],
  ["[Board 7]\n[ Dealer\n “S” ]", { board: "7", dealer: "S" }],
])("%j is read", (text, board) => {
  expect(boardsIn(text)).toMatchObject([board]);
  expect(boardsIn(converted(text, "pbn"))).toEqual(boardsIn(text));
});

describe("a slip is mended with a warning:", () => {
  test("a comment left open", () => {
    const text = `[Board "1"]\n{open\n[Dealer "N"]\n\n[Board "2"]\n{closed}`;
    expect(boardsIn(text)).toMatchObject([{ board: "1", dealer: "N" }, { board: "2" }]);
    expect(findingsIn(text)).toEqual([
      expect.stringMatching(/^2:1 warning: this comment has no closing/),
    ]);
  });

  test.each([
    "% PBN 2.0\n[Event Club night]\n{next}",
    '[Board "2"]\n[Event "Club night"] \n[Site "a}"]',
  ])("an open comment before %j", (next) => {
    expect(valuesOf(`[Board "1"] {open\n\n${next}`, "Event")).toEqual([null, "Club night"]);
  });

  test("boards that begin with their deal, and have no blank line between", () => {
    const text = [1, 2, 3]
      .map((board) => `[Deal "N:${board + 1}... - - -"]\n[Board "${board}"]\n`)
      .join("");
    expect(boardsIn(text).map(({ board, deal }) => board + deal.slice(2, 3))).toEqual([
      "12",
      "23",
      "34",
    ]);
  });

  test("no blank line between boards", () => {
    expect([boardsIn(PBN + PBN), findingsIn(PBN + PBN).length]).toEqual([[BOARD, BOARD], 1]);
  });

  test("a second table without its deal, opening passes or order of columns", () => {
    const text = `${PBN}\n[Declarer "W"] [Contract "4S"] [Result "11"]\n[Auction "W"]\n4S X AP\n[Play "N"]\nHA H3 H2 S8\nCA C7 C5 C2`;
    expect(boardsIn(text)).toEqual([BOARD, BOARD]);
    expect(findingsIn(text).join()).toMatch(
      /playing the one before.*taken to pass.*given to their owners.*Contract is 4S, but/,
    );
  });
});

test("a bad board is reported with its place and cause, and its neighbours are kept", () => {
  const text = `[Board "1"]\n\n${DEAL.replace("432.AKT9", "A32.AKT9")}\n[Auction "N"]\n1C 9Z\n\n[Board "3"]`;
  expect(boardsIn(text).map(({ board }) => board)).toEqual(["1", "3"]);
  expect(findingsIn(text)).toEqual([
    "3:44 error: in Deal, the spade ace is in both North and South",
    '5:4 contradiction: in Auction, "9Z" is no call, and the auction was read only that far',
  ]);
});

test.each([
  [
    '[Contract "4SX"]',
    '[Contract "4H"]',
    "12:1 contradiction: Contract is 4H, but the auction ends in 4SX",
  ],
  ['[Declarer "W"]', '[Declarer "E"]', "Declarer is East, but by the auction West declares"],
  [
    '[Result "11"]',
    '[Result "1"]',
    "Result is 1, but by the play declarer takes from 2 to 13 tricks",
  ],
  [
    '[Result "11"]',
    '[Result "11"] [Score "NS 690"]',
    'Score is "NS 690", but the result scores NS -690',
  ],
  ["X AP", "4H AP", "16:1 contradiction: North cannot call 4H: 4H is not higher than 4S"],
  [
    "HA H3",
    "HA D2",
    "19:4 contradiction: at trick 1, East revokes, playing the diamond two to a lead of hearts while holding the heart eight",
  ],
  ["C7 C5", "HA C5", "at trick 2, North plays the heart ace, which has been played already"],
  ["C7 C5", "C4 C5", "at trick 2, North plays the club four, which is South's"],
])("with %s as %s, the board is kept and the contradiction found", (right, wrong, message) => {
  const text = PBN.replace(right, wrong);
  expect(boardsIn(text)).toHaveLength(1);
  expect(findingsIn(text).join("\n")).toContain(message);
});

test("a ScoreTable's rows are checked too", () => {
  const text =
    '[Vulnerable "None"] [ScoreTable "Contract;Declarer;Result;Score_NS"] 4S W +1 450 9Z W 10 50 4S W 10 -420';
  expect(findingsIn(text).map((one) => one.split("contradiction: ")[1])).toEqual([
    "row 1 of ScoreTable gives NS 450, but its result scores NS -450",
    "row 2 of ScoreTable has a contract or result that cannot be read",
  ]);
});

test("dates take the standard's form, unless day and month could be swapped", () => {
  const games = ["20151006", "2-Aug-2023", "01/02/2024"]
    .map((date) => `[Board "1"] [Date "${date}"]`)
    .join("\n\n");
  expect(valuesOf(games, "Date")).toEqual(["2015.10.06", "2023.08.02", "01/02/2024"]);
});
