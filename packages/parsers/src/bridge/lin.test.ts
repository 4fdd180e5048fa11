import { expect, test } from "vitest";
import { parseBoards } from "./read.ts";
import { tagValue } from "./record/record.ts";
import {
  BOARD,
  boardsIn,
  converted,
  DEAL,
  findingsIn,
  HANDS,
  LIN,
  MAKE_DEAL,
  PBN,
} from "./testing/samples.ts";
import { createBoardWriter } from "./write.ts";

const VIEWER = "https://www.bridgebase.com/tools/handviewer.html?";

test("a hand is read, with its names, alerts and claim", () => {
  expect([boardsIn(LIN), findingsIn(LIN)]).toEqual([[BOARD], []]);
  expect(converted(LIN, "pbn")).toMatch(/\[West "Zoë"\].*4S =1=.*\[Note "1:to play"\]/s);
  expect(converted(PBN, "lin")).toContain("mb|4S!|an|to play|mb|d|");
});

test.each([
  ["a card in two hands", MAKE_DEAL.replace("SAK5", "SAK4"), /error: .*(twice|two|both)/],
  ["no md", "", /error: there are calls, but no md/],
])("%s is one error, and the play is not blamed for it", (_, pair, message) => {
  expect(findingsIn(LIN.replace(MAKE_DEAL, pair))).toEqual([expect.stringMatching(message)]);
});

test.each([MAKE_DEAL, MAKE_DEAL.replace(/S76\w+/, ""), MAKE_DEAL.replace(/,S76\w+/, "")])(
  "East may be left out of %s",
  (pair) => {
    expect(boardsIn(`${pair}sv|o|`)).toMatchObject([
      { deal: HANDS, dealer: "N", vulnerable: "None" },
    ]);
  },
);

test("two hands do not make a third", () => {
  expect(boardsIn("md|1SAK5HQJ2DT987C432,,S432HAKT9DJ65C987,|")[0].deal).toBe(
    "N:432.AKT9.J65.987 - AK5.QJ2.T987.432 -",
  );
});

test("a match survives PBN to LIN", () => {
  const match = `[Event "Harbour Cup"] [Board "1"] [Dealer "N"] [Vulnerable "None"] ${DEAL} [Scoring "IMP"] [Declarer "W"]
[Contract "4S"] [Result "11"] [HomeTeam "Otters"] [VisitTeam "Herons"] [Room "Open"] [Auction "N"] Pass Pass Pass 4S AP`;
  const lin = converted(match, "lin");
  for (const pair of [
    "vg|Harbour Cup,,I,1,1,Otters,0,Herons,0|",
    "rs|4SW+1,|",
    "qx|o1|",
    "mc|11|",
    "md|3SAK5",
  ])
    expect(lin).toContain(pair);
});

test("a vugraph's blocks find their results and players, in any order", () => {
  const text = `vg|Cup, final,Set 2,I,5,6,Otters,12,Herons,0|\nrs|,,3NN=,4SWx-1|\npn|a,b,c,d,e,f,g,h|pg||
qx|c6|${MAKE_DEAL}sv|e|nt|cy: lots of errors|pg||\nqx|o6|${MAKE_DEAL}sv|e|`;
  expect(boardsIn(text)).toMatchObject([
    { board: "6", contract: "4SX", score: 200 },
    { contract: "3NT", declarer: "N", tricks: 9 },
  ]);
  const [closed] = parseBoards(text).records;
  expect(["Event", "Room", "South", "HomeCarryOver"].map((name) => tagValue(closed, name))).toEqual(
    ["Cup, final", "Closed", "e", "12"],
  );
  expect(converted(converted(text, "pbn"), "lin")).toBe(converted(text, "lin"));
});

test("in a download, names and headings go with the board that follows them", () => {
  const { records } = parseBoards(
    `pn|a,b,c,d|${MAKE_DEAL}ah|Board 7|mb|p|\npn|e,f,g,h|ah|Board 8|${MAKE_DEAL}sv|b`,
  );
  expect(
    records.map((record) => [record.board, tagValue(record, "South"), record.vulnerable]),
  ).toEqual([
    ["7", "a", null],
    ["8", "e", "All"],
  ]);
});

test("calls and cards may be run together, and a stray bar does no harm", () => {
  expect(
    boardsIn(
      `${MAKE_DEAL}ah|Board 1|nt|this | and that|mb|ppp4sdppp|pc|hah3h2s8|pc|CAC7C5C2|mc|11|sv|0|`,
    ),
  ).toEqual([BOARD]);
});

test("a bad board is reported with its place, and the next is kept", () => {
  const text = `sv|o|\n${MAKE_DEAL.replace("SAK5", "SAZ5")}\n${LIN}`;
  expect([boardsIn(text), findingsIn(text)]).toEqual([
    [BOARD],
    [expect.stringMatching(/^2:7 error: in md, expected a rank/)],
  ]);
});

test("a contract without an auction survives, and what LIN cannot hold is named", () => {
  const text = `[Board "3"] [Dealer "S"] [Site "Hall"] [West "a|b,c"] ${DEAL} [Contract "3NT"] [Declarer "S"] [Result "8"] [Vulnerable "All"]`;
  for (const format of ["lin", "url"])
    expect(boardsIn(converted(text, format))).toEqual(boardsIn(text));
  const writer = createBoardWriter("lin");
  writer.push(parseBoards(text).records[0]);
  expect([[...writer.losses], writer.end()]).toEqual([
    ["Site"],
    expect.stringContaining("pn|,a b c,,|"),
  ]);
});

test.each([
  `lin=${encodeURIComponent(LIN)}`,
  `bbo=y&lin=${LIN.replaceAll("\n", "")}&x=1`,
  "s=sak5hqj2d10987c432&w=CAKQJTDAKQSQJT98&n=s432hakt9dj65c987&d=n&v=-&b=1&wn=Zo%C3%AB&a=ppp4s!(to%20play)dppp{ouch}&p=hah3h2s8cac7c5c2&c=11",
])("the link %s is read", (query) => {
  expect([boardsIn(VIEWER + query), findingsIn(VIEWER + query)]).toEqual([[BOARD], []]);
  expect(converted(VIEWER + query, "pbn")).toMatch(/Zoë.*1:to play/s);
});

test("a missing or stray bar costs no call and no board", () => {
  const { records } = parseBoards(`${MAKE_DEAL}nt|x|ok|mb|p|mc|7\n${LIN}`);
  expect(
    records.map((record) => [
      record.auction.calls.length,
      record.tricks,
      tagValue(record, "South"),
    ]),
  ).toEqual([
    [1, 7, null],
    [8, 11, "Ana"],
  ]);
});

test("a link without a dealer has North deal", () => {
  expect(boardsIn(`${VIEWER}n=s432hakt9dj65c987&b=2&a=1s(five (or more))ppp`)).toMatchObject([
    { dealer: "N", declarer: "N" },
  ]);
});
