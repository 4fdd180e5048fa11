import { createLineSplitter } from "../lines.ts";
import { type Place, quote } from "../problem.ts";
import { isLoneAddress } from "./links/find.ts";
import { LinkReader, NO_CARDS } from "./links/reader.ts";
import { parsePartialDeal } from "./notation/deal.ts";
import {
  BEFORE_TAGS,
  BOARD_TOO_LARGE,
  EMPTY_RECORD,
  MAX_BOARD_LENGTH,
  noBoard,
  type Reading,
  type TextReader,
} from "./record/record.ts";

/** It has a seat and a colon or four dotted suits, and nothing that a deal could not. */
export const looksLikeDeal = (text: string): boolean =>
  /^\s*(?:[nesw]|north|east|south|west)\s*:\s*(?:[-♠]|[\w-]*\.|s[akqjt\d]*\s*h)/i.test(text) ||
  /^\s*(?:-\s+){0,3}(?:[akqjt\d-]*\.){3}[akqjt\d-]*[\s,]+[-.akqjt\d]/i.test(text) ||
  /^\s*[nesw]\s+(?:[akqjt\d-]*\.){3}[akqjt\d-]*\s+[nesw]\s/i.test(text) ||
  /^\s*♠.*♥.*♠/.test(text.slice(0, 200));

/** Reads bare deals, one to a line, and handviewer links wherever they stand. */
export class ListReader implements TextReader {
  readonly #lines = createLineSplitter(MAX_BOARD_LENGTH);
  readonly #links = new LinkReader();
  #lineNumber = 0;

  push(text: string): Reading[] {
    return this.#lines.push(text).flatMap((line) => this.#read(line));
  }

  end(): Reading[] {
    return [...this.#lines.end().flatMap((line) => this.#read(line)), ...this.#links.flush()];
  }

  #read(text: string): Reading[] {
    const place = { line: ++this.#lineNumber, column: 1 };
    if (this.#links.extend(text)) return [];
    return [...this.#links.flush(), ...this.#readLine(text, place)];
  }

  #readLine(text: string, place: Place): Reading[] {
    if (text.trim() === "") return [];
    if (text.length > MAX_BOARD_LENGTH) return [noBoard("error", place, BOARD_TOO_LARGE)];
    if (this.#links.begin(text, place)) return [];
    if (isLoneAddress(text)) return [noBoard("warning", place, NO_CARDS)];
    if (!looksLikeDeal(text))
      return [
        noBoard("warning", place, `${quote(text.trim())} is no deal or link, and was passed over`),
      ];
    const deal = parsePartialDeal(text);
    if (!deal.ok)
      return [{ record: null, findings: [{ ...deal.error, line: place.line, severity: "error" }] }];
    const places = new Map([[BEFORE_TAGS, place]]);
    return [{ record: { ...EMPTY_RECORD, deal: deal.value, places }, findings: [] }];
  }
}
