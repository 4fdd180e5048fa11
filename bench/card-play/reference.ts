import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unwrap } from "parlor/core";
import {
  type Auction,
  type Board,
  boardOf,
  bySeat,
  type Card,
  SEATS,
  type TrickTable,
} from "parlor/core/bridge";
import { parseCall, parseCard, parseDeal } from "parlor/parsers/bridge";

/** A board that WBridge5 bid and played against itself. */
export interface ReferenceBoard {
  readonly board: Board;
  readonly auction: Auction;
  readonly cards: readonly Card[];
  readonly table: TrickTable;
}

const wordsOf = (text = ""): string[] => text.split(" ").filter(Boolean);

const tableOf = (digits = ""): TrickTable =>
  bySeat((seat) => {
    const cell = (strain: number): number =>
      Number.parseInt(digits.charAt(4 * strain + SEATS.indexOf(seat)), 16);
    return { S: cell(0), H: cell(1), D: cell(2), C: cell(3), NT: cell(4) };
  });

export function referenceBoards(): ReferenceBoard[] {
  const file = join(process.env.PARLOR_REFERENCE ?? "", "bridge", "robot-boards.tsv");
  const [heading = [], ...rows] = readFileSync(file, "utf8")
    .split(/\r?\n/)
    .filter(Boolean)
    .map((line) => line.split("\t"));
  return rows.map((cells) => {
    const cell = (name: string): string | undefined => cells[heading.indexOf(name)];
    return {
      board: boardOf(1, unwrap(parseDeal(cell("deal") ?? ""))),
      auction: {
        dealer: "N",
        calls: wordsOf(cell("auction")).map((word) => unwrap(parseCall(word))),
      },
      cards: wordsOf(cell("play")).map((word) => unwrap(parseCard(word))),
      table: tableOf(cell("table")),
    };
  });
}
