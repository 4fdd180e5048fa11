import type { Place } from "../../problem.ts";
import { formatDeal } from "../notation/deal.ts";
import { finding, type Reading, type TextReader } from "../record/record.ts";
import { lostBoard, readingOf } from "./board.ts";
import { parseCardNumbers, parseSignedSuits } from "./cards.ts";

export const RECORD_LENGTHS = { bri: 128, dge: 128, dup: 156 } as const;

const NUMBERS = String.raw`\d{78}`;
const SUITS = String.raw`(?:♠[\dAKQJT]{0,13}♥[\dAKQJT]{0,13}♦[\dAKQJT]{0,13}♣[\dAKQJT]{0,13}){4}`;
/** Two flags, the first board's number, the number of copies and the number of boards. */
const SETTINGS = String.raw`[YN]{2}([\d ]{3})[\d ]{2}([\d ]{0,3})`;
const RECORD = new RegExp(
  String.raw`(?:(${NUMBERS})([^\d\s][^\sYN]{0,67})?|(${SUITS}))(?:${SETTINGS})?`,
  "g",
);
const FIRST_RECORD = new RegExp(
  `(?:^|\\s)(?:${NUMBERS}(?!\\d)|(?:${NUMBERS})*${SUITS})|^${NUMBERS}`,
);
/** A record is read only with this much after its start, so that the answer never hangs on a cut. */
const LOOKAHEAD = 320;
/** Less than this between two boards is rubbish in the padding, and no board. */
const SHORTEST_DAMAGED_BOARD = 40;

export const looksLikeMachineRecords = (head: string): boolean => FIRST_RECORD.test(head);

/**
 * Reads BRI, DGE and DUP, which is both side by side. Records are found by their form and numbered
 * by their offset, so a damaged one neither hides nor renumbers those after it.
 */
export class MachineReader implements TextReader {
  readonly #recordLength: number;
  #text = "";
  /** Of the start of `#text`, in the file. */
  #offset = 0;
  #last: { readonly number: number; readonly offset: number };
  /** DUP's settings may be repeated on every board, and begin a new set only after this one. */
  #lastOfSet = 0;
  #unread: { readonly offset: number; length: number } | null = null;

  constructor(head: string) {
    this.#recordLength = RECORD_LENGTHS[/\d{78}♠/.test(head) ? "dup" : "bri"];
    this.#last = { number: 0, offset: -this.#recordLength };
  }

  push(text: string): Reading[] {
    this.#text += text;
    return this.#scan(this.#text.length - LOOKAHEAD);
  }

  end(): Reading[] {
    const readings = this.#scan(this.#text.length);
    if (!this.#unread) return readings;
    const cause = "the record is damaged or cut short";
    return [...readings, lostBoard(this.#last.number + 1, placeOf(this.#unread.offset), cause)];
  }

  #scan(limit: number): Reading[] {
    const readings: Reading[] = [];
    let done = 0;
    for (const found of this.#text.matchAll(RECORD)) {
      if (found.index >= limit) break;
      this.#passOver(done, found.index);
      readings.push(...this.#read(found));
      done = found.index + found[0].length;
    }
    this.#passOver(done, limit);
    done = Math.max(done, limit);
    this.#text = this.#text.slice(done);
    this.#offset += done;
    return readings;
  }

  #passOver(from: number, to: number): void {
    const text = to > from ? this.#text.slice(from, to) : "";
    const start = text.search(/\S/);
    if (start < 0) return;
    this.#unread ??= { offset: this.#offset + from + start, length: 0 };
    this.#unread.length += text.replace(/\s/g, "").length;
  }

  #read(found: RegExpExecArray): Reading[] {
    const [, numbers, beside, alone, first, count] = found;
    const offset = this.#offset + found.index;
    const step = Math.max(1, Math.round((offset - this.#last.offset) / this.#recordLength));
    let number = this.#last.number + step;
    if (Number(first) > 0 && number > this.#lastOfSet) {
      number = Number(first);
      this.#lastOfSet = number + Number(count) - 1;
    }
    const unread = this.#unread;
    const lost =
      unread && unread.length >= SHORTEST_DAMAGED_BOARD
        ? [lostBoard(this.#last.number + 1, placeOf(unread.offset), "the record is damaged")]
        : [];
    this.#unread = null;
    this.#last = { number, offset };
    return [...lost, readRecord(number, numbers, beside ?? alone, placeOf(offset))];
  }
}

const placeOf = (offset: number): Place => ({ line: 1, column: offset + 1 });

/** Either of DUP's two copies of a deal is enough. */
function readRecord(
  number: number,
  numbers: string | undefined,
  suits: string | undefined,
  place: Place,
): Reading {
  if (numbers === undefined) return readingOf(number, parseSignedSuits(suits ?? ""), place);
  const first = parseCardNumbers(numbers);
  if (suits === undefined) return readingOf(number, first, place);
  const second = parseSignedSuits(suits);
  const reading = readingOf(number, first.ok || !second.ok ? first : second, place);
  const isSame = first.ok && second.ok && formatDeal(first.value) === formatDeal(second.value);
  if (isSame || !reading.record) return reading;
  const message = `the file's two copies of this deal differ, and the ${first.ok ? "first" : "second"} was taken`;
  return { ...reading, findings: [finding("contradiction", place, message)] };
}
