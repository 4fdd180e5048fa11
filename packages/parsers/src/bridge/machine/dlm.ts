import type { Deal } from "@parlor/core/bridge";
import { createLineSplitter } from "../../lines.ts";
import { type Place, START } from "../../problem.ts";
import { finding, type Reading, type TextReader } from "../record/record.ts";
import { lostBoard, readingOf } from "./board.ts";
import { formatHolderLetters, parseHolderLetters } from "./cards.ts";

export const DLM_BOARDS = 99;

/** What stands for a board outside the set: a whole suit to each hand. */
const UNUSED = "aaaaaabffffffkkkkkklpppppp";
const SETTINGS = ["headline", "status", "from board", "to board"];

const checksumOf = (number: number, letters: string): number =>
  [...letters].reduce((sum, letter) => sum ^ letter.charCodeAt(0), number);

export const looksLikeDlm = (head: string): boolean =>
  /^[ \t]*(?:\[Document\][ \t]*$|Board \d\d ?= ?[a-p]{26})/im.test(head);

/** All 99 boards are always listed. One that the set skips is left empty. */
export function formatDlm(deals: ReadonlyMap<number, Deal>, headline: string): string {
  const [first, last] = [Math.min(...deals.keys()), Math.max(...deals.keys())];
  const lines = [
    "[Document]",
    `Headline=${headline.replace(/\s+/g, " ")}`,
    "Status=Show",
    "Duplicates=1",
    `From board=${first}`,
    `To board=${last}`,
    "Next board to duplimate=0",
    "PrintOuts=0",
    "Crypto key=0",
    `Checksum=${(last - first + 1) ^ 1}`,
  ];
  for (let number = 1; number <= DLM_BOARDS; number++) {
    const deal = deals.get(number);
    const letters = deal ? formatHolderLetters(deal) : UNUSED;
    const checksum = String(checksumOf(number, letters)).padStart(3, "0");
    const isSkipped = !deal && number > first && number < last;
    const name = String(number).padStart(2, "0");
    lines.push(`Duplicates ${name}=0`, `Board ${name}=${isSkipped ? "" : letters + checksum}`);
  }
  return `${lines.join("\r\n")}\r\n`;
}

/** Reads a document at a time, since its settings may come in any order. */
export class DlmReader implements TextReader {
  readonly #lines = createLineSplitter();
  readonly #settings = new Map<string, string>();
  readonly #boards = new Map<number, { readonly value: string; readonly place: Place }>();
  #lineNumber = 0;

  push(text: string): Reading[] {
    return this.#lines.push(text).flatMap((line) => this.#take(line));
  }

  end(): Reading[] {
    return [...this.#lines.end().flatMap((line) => this.#take(line)), ...this.#closeDocument()];
  }

  #take(line: string): Reading[] {
    const place = { line: ++this.#lineNumber, column: 1 };
    const [name = "", ...rest] = line.split("=");
    const [key, value] = [name.trim().toLowerCase(), rest.join("=").trim()];
    if (key === "[document]") return this.#closeDocument();
    const [, number] = /^board\s*(\d\d?)$/.exec(key) ?? [];
    if (number) this.#boards.set(Number(number), { value: value.toLowerCase(), place });
    else if (SETTINGS.includes(key)) this.#settings.set(key, value);
    return [];
  }

  #closeDocument(): Reading[] {
    const first = Number(this.#settings.get("from board")) || 1;
    const last = Number(this.#settings.get("to board")) || null;
    const readings: Reading[] = [];
    for (let number = 1; number <= Math.min(last ?? DLM_BOARDS, DLM_BOARDS); number++) {
      const board = this.#boards.get(number);
      const isUnused = !last && (!board || board.value.startsWith(UNUSED));
      if (number < first || isUnused || board?.value === "") continue;
      readings.push(
        board
          ? this.#readBoard(number, board.value, board.place)
          : lostBoard(number, START, "the line with its cards is missing"),
      );
    }
    this.#boards.clear();
    this.#settings.clear();
    return readings;
  }

  #readBoard(number: number, value: string, place: Place): Reading {
    const [, letters = "", checksum = ""] = /^(\D*)(.*)$/.exec(value) ?? [];
    const headline = this.#settings.get("headline");
    const tags = headline ? [{ name: "Event", value: headline }] : [];
    const reading = readingOf(number, parseHolderLetters(letters), place, tags);
    if (!reading.record && /^sealed$/i.test(this.#settings.get("status") ?? ""))
      return lostBoard(number, place, "the cards are sealed; unseal the file where it was made");
    if (!reading.record || Number(checksum) === checksumOf(number, letters)) return reading;
    const message = "the checksum does not match, so the cards may have been changed";
    return { ...reading, findings: [finding("contradiction", place, message)] };
  }
}
