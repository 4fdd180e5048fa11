import { createLineSplitter } from "../lines.ts";
import { type Place, quote } from "../problem.ts";
import { parseDeal } from "./notation/deal.ts";
import {
  BEFORE_TAGS,
  EMPTY_RECORD,
  noBoard,
  type Reading,
  type TextReader,
} from "./record/record.ts";

/** `printcompact` gives a hand to a line. */
const HAND_LINE = /^\s*[nesw]\s+(?:[akqjt\d]*\.){3}[akqjt\d]*\s*$/i;
/** `printall` gives a suit to a line, with the hands in columns, under the deal's number. */
const SUIT_LINE = /^\s*(?:[akqjt2-9-]\s+){12,15}[akqjt2-9-]\s*$/i;
const NUMBER_LINE = /^\s*(-?\d+)(\.?)\s*$/;
const LINES_TO_A_DEAL = 4;
/** So many cards fill a column, and leave only one space before the next. */
const FULL_COLUMNS = [10, 11, 12, 13];

const isDealLine = (line: string): boolean => HAND_LINE.test(line) || SUIT_LINE.test(line);

export const looksLikePrintout = (lines: readonly string[]): boolean =>
  lines.filter(isDealLine).length >= LINES_TO_A_DEAL;

/** The ways in which a line's cards can be four holdings. */
function holdingsIn(line: string): string[][] {
  const cells = line
    .trim()
    .split(/\s{2,}|\t/)
    .map((cell) => cell.replace(/\s/g, ""));
  if (cells.length >= 4) return [cells];
  return FULL_COLUMNS.map((length) =>
    cells.flatMap((cell) =>
      cell.length > length ? [cell.slice(0, length), cell.slice(length)] : cell,
    ),
  );
}

/** The deals that four suit lines could be, of which only one gives each hand 13 cards. */
const dealsIn = (lines: readonly string[]): string[] =>
  lines
    .reduce<string[][][]>(
      (deals, line) => deals.flatMap((suits) => holdingsIn(line).map((suit) => [...suits, suit])),
      [[]],
    )
    .map((suits) =>
      [0, 1, 2, 3].map((seat) => suits.map((suit) => suit[seat]).join(".")).join(" "),
    );

/** Reads the deals of several lines that `dealer` prints. */
export class PrintoutReader implements TextReader {
  readonly #splitter = createLineSplitter();
  #lines: string[] = [];
  #board: string | null = null;
  #start: Place = { line: 1, column: 1 };
  #lineNumber = 0;

  push(text: string): Reading[] {
    return this.#splitter.push(text).flatMap((line) => this.#take(line));
  }

  end(): Reading[] {
    return [...this.#splitter.end().flatMap((line) => this.#take(line)), ...this.#close()];
  }

  #take(line: string): Reading[] {
    const place = { line: ++this.#lineNumber, column: 1 };
    if (line.trim() === "") return [];
    const isInDeal = isDealLine(line);
    const readings = !isInDeal || /^\s*n\s/i.test(line) ? this.#close() : [];
    const [, number, dot] = NUMBER_LINE.exec(line) ?? [];
    if (isInDeal) {
      if (this.#lines.push(line) === 1) this.#start = place;
      if (this.#lines.length === LINES_TO_A_DEAL) readings.push(...this.#close());
    } else if (number === undefined) {
      const message = `${quote(line.trim())} is no part of a deal, and was passed over`;
      readings.push(noBoard("warning", place, message));
    } else if (dot) {
      this.#board = number;
    }
    return readings;
  }

  #close(): Reading[] {
    const lines = this.#lines.splice(0);
    if (lines.length === 0) return [];
    const board = this.#board;
    this.#board = null;
    const texts = lines.every((line) => SUIT_LINE.test(line)) ? dealsIn(lines) : [lines.join(" ")];
    const deal = parseDeal(texts.find((text) => parseDeal(text).ok) ?? texts[0] ?? "");
    if (!deal.ok) return [noBoard("error", this.#start, deal.error.message)];
    const places = new Map([[BEFORE_TAGS, this.#start]]);
    return [{ record: { ...EMPTY_RECORD, board, deal: deal.value, places }, findings: [] }];
  }
}
