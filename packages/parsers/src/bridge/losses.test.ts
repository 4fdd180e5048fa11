import { expect, test } from "vitest";
import { createBoardReader } from "./read.ts";
import { caseFile, DEAL } from "./testing/samples.ts";
import { formatBoards } from "./write.ts";

function rewritten(file) {
  const reader = createBoardReader();
  const records = [...reader.push(file), ...reader.end()].flatMap(({ record }) => record ?? []);
  return { text: formatBoards(records, "pbn"), loss: reader.firstLoss };
}

const game = (rest) => `[Board "1"]\n${DEAL}\n${rest}\n`;
const AUCTION = '[Auction "N"]\n1S Pass 4S AP';

test.each([
  caseFile("wrong-declarer-tag.pbn"),
  caseFile("placeholder-call.pbn"),
  `Tuesday pairs\n\n${game("")}`,
  game('[Event "One"]\n[Event "Two"]'),
  game('[Dealer "N"]\n[Auction "S"]\n1S AP'),
  game(`[Dealer "Ada"]\n${AUCTION}`),
  game(`[Declarer "Ada"]\n${AUCTION}`),
  game(`[Contract "four spades"]\n${AUCTION}`),
  game('[Contract "4S+1"]\n[Result "9"]'),
  game('[Contract "4S+1"]\n[Result "lots"]'),
  game('[Contract "4SN"]\n[Declarer "S"]'),
  game('[North "\u008fdzis"]'),
])("what gives way is a loss: %#", (file) => {
  expect(rewritten(file).loss).not.toBeNull();
});

test.each([
  [caseFile("half-note.pbn"), "5D =1="],
  [game('[Event "Tuesday"'), '[Event "Tuesday"]'],
  [game("") + game("").replace('"1"', '"2"'), '[Board "2"]'],
  [game('[Vulnerable "sometimes"]'), "sometimes"],
  [game(`[Contract "3H"]\n${AUCTION}`), '[Contract "3H"]'],
  [game(`[Result "10"]\n[Score "NS -50"]\n${AUCTION}`), "NS -50"],
  [game('[Declarer "S"]\n[Contract "Pass"]\n[Result "9"]'), '[Result "9"]'],
  [game('[Auction "N"]\n1S(five) Pass 1H AP'), "1S {five} Pass 1H"],
  [`% PBN 2.1 by the club\n${game("")}`, "by the club"],
  [`${game("")}\n{ The end`, "The end"],
  [game('[Auction ""]\n[Note "1:strong"]'), "strong"],
  [game(`[Auction "N"]\n1S* AP\n[Note "40:spare"]`), "spare"],
])("what is written back is no loss: %#", (file, kept) => {
  expect(rewritten(file)).toEqual({ text: expect.stringContaining(kept), loss: null });
});

const SPACED = `% PBN 2.1
[Event "Pairs"]
${game('[Dealer "N"]\n[Declarer "N"]\n[Contract "4S"]\n[Result "10"]')}[Auction "W"]
- 1S =1= Pass 4S
Pass Pass Pass - AP
[Note "1:five"]
[Play "E"]
- - - -
- + *
[ScoreTable "PairId_NS;Score_NS"]
1 420

${game('[Auction ""]\n*\n[Play "?"]')}
`;

test.each([
  "{zebra}",
  "zebra",
  "(zebra)",
  "; zebra\n",
  '[Note "7:zebra"]',
  '[Event "zebra"]',
  "\n%zebra\n",
])("wherever %j is put, it is written back or there is a loss", (extra) => {
  expect(rewritten(SPACED).loss).toBeNull();
  const files = [...SPACED.matchAll(/\s/g)].map(
    ({ index }) => `${SPACED.slice(0, index)} ${extra} ${SPACED.slice(index)}`,
  );
  const isSilent = ({ text, loss }) => !loss && !text.includes("zebra");
  expect(files.filter((file) => isSilent(rewritten(file)))).toEqual([]);
});
