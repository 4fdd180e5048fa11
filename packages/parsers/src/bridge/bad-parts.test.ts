import { describe, expect, test } from "vitest";
import { parseBoards } from "./read.ts";
import {
  BOARD,
  boardsIn,
  caseFile,
  converted,
  DEAL,
  findingsIn,
  HANDS,
  LIN,
  PBN,
} from "./testing/samples.ts";

const severitiesIn = (file) => parseBoards(file).findings.map(({ severity }) => severity);

test("a star on a call is an alert", () => {
  const file = caseFile("star-alert.pbn");
  expect(boardsIn(file)).toMatchObject([{ contract: "6S", declarer: "N" }]);
  expect(converted(file, "lin")).toContain("mb|4N!|");
});

test("a note that lacks its second = is still the note", () => {
  const file = caseFile("half-note.pbn");
  expect(boardsIn(file)).toMatchObject([{ contract: "6H", declarer: "N" }]);
  expect([severitiesIn(file), converted(file, "pbn")]).toEqual([
    ["warning"],
    expect.stringContaining("5D =1="),
  ]);
});

test("placeholders cost the auction, whose text is kept", () => {
  const file = caseFile("placeholder-call.pbn");
  expect(boardsIn(file)).toMatchObject([{ deal: expect.stringMatching(/^N:AJ\./), auction: null }]);
  expect(findingsIn(file)).toEqual([expect.stringContaining('in Auction, "AC" is no call')]);
  expect(converted(file, "pbn")).toContain("AC 1S AC Pass");
});

test.each([
  ["4S =1=", "4S,"],
  ["4S =1=", "4S(to play)"],
  ["4S =1=", "4S (to play)"],
  ["4S =1=", "(4S)"],
  ["4S =1=", "4S'"],
  ["4S =1=", "4S+"],
  ["4S =1=", "4S *"],
  ["4S =1=", "4S alert"],
  ["X AP", "X slowly AP"],
  ["X AP", "X AP end"],
  ["HA H3", "HA* H3"],
  ["HA H3", "HA lead H3"],
  ["CA\n*", "CA\nclaim\n*"],
  ["S8\n", "S8\n*\n"],
  ['[Auction "N"]', '[Auction "Q"]'],
  ['[Play "N"]', '[Play "Q"]'],
  ['[Contract "4SX"]', '[Contract "9Z"]'],
  ['[Declarer "W"]', '[Declarer "Zoë"]'],
  ['[Dealer "N"]', '[Dealer "1"]'],
])("PBN with %j as %j loses nothing", (right, odd) => {
  expect(boardsIn(PBN.replace(right, odd))).toEqual([BOARD]);
});

test.each([
  ["mb|4S!|", "mb|4S*|"],
  ["mb|4S!|", "mb|4S=1|"],
  ["pg||\npc", "mb|done|pc"],
  ["pc|H3|", "pc|undo|pc|H3|"],
  ["pc|H3|", "pc|H3*|"],
])("LIN with %j as %j loses nothing", (right, odd) => {
  expect(boardsIn(LIN.replace(right, odd))).toEqual([BOARD]);
});

test.each([
  [
    "PBN call",
    `${DEAL}\n[Auction "N"]\n1H AC 2H Pass\nPass Pass`,
    { auction: ["1H"], contract: null },
  ],
  [
    "PBN card",
    PBN.replace("C5", "Cx"),
    { play: [...BOARD.play.slice(0, 6), null, "C2"], score: -690 },
  ],
  ["PBN result", PBN.replace('"11"', '"14"'), { contract: "4SX", tricks: null }],
  ["PBN vulnerability", PBN.replace('"None"', '"red"'), { vulnerable: null, tricks: 11 }],
  ["LIN call", LIN.replace("mb|d|", "mb|AC|"), { auction: ["P", "P", "P", "4S"], contract: null }],
  [
    "LIN card",
    LIN.replace("C5|", "Cx|"),
    { play: [...BOARD.play.slice(0, 6), null, "C2"], score: -690 },
  ],
  ["LIN dealer", LIN.replace("md|3", "md|7"), { dealer: null, auction: null }],
  ["LIN claim", LIN.replace("mc|11", "mc|14"), { contract: "4SX", tricks: null }],
  ["LIN vulnerability", LIN.replace("sv|o", "sv|z"), { vulnerable: null, tricks: 11 }],
])("a bad %s costs only itself, and is a fault", (_, text, board) => {
  expect(boardsIn(text)).toMatchObject([{ deal: HANDS, ...board }]);
  expect(severitiesIn(text)).toEqual(["contradiction"]);
  expect(boardsIn(converted(text, "pbn"))).toEqual(boardsIn(text));
});

describe("a repair goes with the weight of the evidence:", () => {
  test("dealer, auction and cards outweigh the Declarer and Play tags", () => {
    const file = caseFile("wrong-declarer-tag.pbn");
    const [{ auction, ...board }] = boardsIn(file);
    expect(board).toMatchObject({ contract: "4S", declarer: "N", play: ["S2", "S8", "S9", "S4"] });
    expect(auction.slice(0, 2)).toEqual(["1C", "P"]);
    expect(findingsIn(file).join()).toContain(
      "Declarer is West, but by the auction North declares",
    );
  });

  test.each(["N", "E", "S"])("the auction and the lead outweigh %s as Declarer", (seat) => {
    expect(boardsIn(PBN.replace('[Declarer "W"]', `[Declarer "${seat}"]`))).toEqual([BOARD]);
  });

  test("Dealer, Declarer and the lead outweigh the Auction tag", () => {
    expect(boardsIn(PBN.replace('[Auction "N"]', '[Auction "S"]'))).toEqual([BOARD]);
  });

  test("no passes are made up where the board's number is against the Dealer tag", () => {
    const text = '[Board "2"] [Dealer "N"] [Auction "E"] 1H AP';
    expect(boardsIn(text)).toMatchObject([{ auction: ["1H", "P", "P", "P"], declarer: "E" }]);
  });
});
