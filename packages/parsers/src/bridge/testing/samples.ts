import { readFileSync } from "node:fs";
import { begin, pick, pickUp, play, seeded, unwrap } from "@parlor/core";
import { bridgeBoard } from "@parlor/core/bridge";
import { createBoardReader, parseBoards } from "../read.ts";
import { toBoardJson } from "../record/facts.ts";
import { recordOfState } from "../record/from-rules.ts";
import { formatBoards } from "../write.ts";

export const HANDS = "N:432.AKT9.J65.987 76.876543.432.65 AK5.QJ2.T987.432 QJT98..AKQ.AKQJT";
export const DEAL = `[Deal "${HANDS}"]`;

export const PBN = `% PBN 2.1
[Event "Café Cup"]
[Board "1"]
[West "Zoë"]
[Dealer "N"]
[Vulnerable "None"]
${DEAL}
{A fine hand;

see the play}
[Declarer "W"]
[Contract "4SX"]
[Result "11"]
[Auction "N"]
Pass Pass Pass 4S =1=
X AP
[Note "1:to play"]
[Play "N"]
HA H3 H2 S8
C7 C5 C2 CA
*
`;

export const MAKE_DEAL =
  "md|3SAK5HQJ2DT987C432,SQJT98HDAKQCAKQJT,S432HAKT9DJ65C987,S76H876543D432C65|";

export const LIN = `pn|Ana,Zoë,Cy,Di|st||${MAKE_DEAL}ah|Board 1|sv|o|
mb|p|mb|p|mb|p|mb|4S!|an|to play|mb|d|mb|p|mb|p|mb|p|pg||
pc|HA|pc|H3|pc|H2|pc|S8|pg||pc|CA|pc|C7|pc|C5|pc|C2|mc|11|
`;

/** What both samples say. */
export const BOARD = {
  board: "1",
  dealer: "N",
  vulnerable: "None",
  deal: HANDS,
  auction: ["P", "P", "P", "4S", "X", "P", "P", "P"],
  contract: "4SX",
  declarer: "W",
  play: ["HA", "H3", "H2", "S8", "CA", "C7", "C5", "C2"],
  tricks: 11,
  score: -690,
};

export const caseFile = (name) => readFileSync(new URL(`cases/${name}`, import.meta.url));

export const boardsIn = (file) => parseBoards(file).records.map(toBoardJson);

export function boardsInPieces(text, size) {
  const reader = createBoardReader();
  const readings = [];
  for (let at = 0; at < text.length; at += size)
    readings.push(...reader.push(text.slice(at, at + size)));
  return [...readings, ...reader.end()].flatMap(({ record }) =>
    record ? toBoardJson(record) : [],
  );
}

export const findingsIn = (file) =>
  parseBoards(file).findings.map(
    ({ severity, line, column, message }) => `${line}:${column} ${severity}: ${message}`,
  );

export const converted = (file, format) =>
  formatBoards(parseBoards(file).records, format).replaceAll("\r\n", "\n");

/** A board after so many random calls and cards. */
export function randomRecord(seed, moves) {
  const dice = pickUp(seeded(seed));
  let board = begin({ game: bridgeBoard, options: {}, seed });
  for (
    let prompt = bridgeBoard.prompt(board.state);
    prompt && board.turns.length < moves;
    prompt = bridgeBoard.prompt(board.state)
  ) {
    board = unwrap(
      play(
        board,
        pick(dice, prompt.id === "call" ? prompt.offer.moves.slice(0, 3) : prompt.offer.moves),
      ),
    );
  }
  return recordOfState(board.state);
}
