import { type Place, START } from "../../problem.ts";
import {
  BOARD_TOO_LARGE,
  finding,
  MAX_BOARD_LENGTH,
  type Reading,
  type TextReader,
} from "../record/record.ts";
import { readBoardJson } from "./board.ts";

const SIGNS = /[{}"\\\n]/g;
const BROKEN = "this board is not valid JSON, or is cut short";

export const looksLikeJson = (head: string): boolean =>
  /\{\s*"\w+"\s*:/.test(head) && /"(?:deal|auction)"\s*:\s*(?:null|["[])/.test(head);

const lost = (place: Place, message: string): Reading => ({
  record: null,
  findings: [finding("error", place, message)],
});

function readObject(text: string, place: Place): Reading {
  if (text.length > MAX_BOARD_LENGTH) return lost(place, BOARD_TOO_LARGE);
  let json: Record<string, unknown>;
  try {
    json = JSON.parse(text);
  } catch {
    return lost(place, BROKEN);
  }
  if ("deal" in json || "auction" in json) return readBoardJson(json, place);
  const message = "this JSON has no deal or auction, and was passed over";
  return { record: null, findings: [finding("warning", place, message)] };
}

/** Reads each outermost object as a board: one to a line, indented, or in an array. */
export class JsonReader implements TextReader {
  /** The part of the open object that came in earlier pieces. */
  #held = "";
  #start = START;
  #depth = 0;
  #isInString = false;
  #line = 1;
  // These two count from the start of the next piece.
  #lineStart = 0;
  #escapedAt = -1;

  push(text: string): Reading[] {
    const readings: Reading[] = [];
    let from = 0;
    for (const { 0: sign, index } of text.matchAll(SIGNS)) {
      if (sign === "\n") {
        this.#line += 1;
        this.#lineStart = index + 1;
        this.#isInString = false;
      } else if (this.#isInString) {
        if (index === this.#escapedAt) continue;
        if (sign === "\\") this.#escapedAt = index + 1;
        this.#isInString = sign !== '"';
      } else if (sign === '"') {
        this.#isInString = this.#depth > 0;
      } else if (sign === "{" && (this.#depth === 0 || index === this.#lineStart)) {
        // An inner object never begins a line, so one that does follows a broken board.
        readings.push(...this.end());
        this.#start = { line: this.#line, column: index - this.#lineStart + 1 };
        this.#depth = 1;
        from = index;
      } else if (sign === "{") {
        this.#depth += 1;
      } else if (sign === "}" && this.#depth > 0 && --this.#depth === 0) {
        readings.push(readObject(this.#held + text.slice(from, index + 1), this.#start));
      }
    }
    if (this.#depth > 0 && this.#held.length <= MAX_BOARD_LENGTH) this.#held += text.slice(from);
    this.#lineStart -= text.length;
    this.#escapedAt -= text.length;
    return readings;
  }

  end(): Reading[] {
    this.#held = "";
    return this.#depth > 0 ? [lost(this.#start, BROKEN)] : [];
  }
}
