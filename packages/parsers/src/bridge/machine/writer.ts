import {
  type Deal,
  dealerOf,
  isWhollyKnown,
  vulnerabilityOf,
  withFourthHand,
} from "@parlor/core/bridge";
import { HAND_SIZE } from "@parlor/core/bridge/internal";
import type { BoardWriter, MachineFormat } from "../formats.ts";
import { type BoardRecord, tagValue } from "../record/record.ts";
import { formatCardNumbers, formatSignedSuits } from "./cards.ts";
import { DLM_BOARDS, formatDlm } from "./dlm.ts";
import { RECORD_LENGTHS } from "./reader.ts";

/** Boards wait to be counted and put in order, but only as many as DUP's three digits can count. */
const LARGEST_SET = 999;
const BRI_TEXT_LENGTH = 110;

interface Waiting extends Pick<BoardRecord, "board" | "dealer" | "vulnerable"> {
  readonly deal: Deal;
}

/** Writes each board once, however many tables played it, under its own number where it can. */
export class MachineWriter implements BoardWriter {
  readonly losses: Set<string> = new Set();
  readonly omissions: Set<string> = new Set();
  readonly #format: MachineFormat;
  readonly #waiting: Waiting[] = [];
  readonly #seen = new Set<string>();
  #headline: string | null = null;
  /** The number of the first board, where the format can say it. */
  #first = 1;
  #written = 0;

  constructor(format: MachineFormat) {
    this.#format = format;
  }

  push(record: BoardRecord): string {
    const { board, dealer, vulnerable } = record;
    const deal = record.deal && withFourthHand(record.deal);
    this.#headline ??= tagValue(record, "Event");
    this.#noteLosses(record);
    if (!deal || !isWhollyKnown(deal) || deal.N.length !== HAND_SIZE) {
      // A block of tags about the event is no board.
      if (deal || board) this.omissions.add("boards without all 52 cards");
      return "";
    }
    const key = `${board} ${formatCardNumbers(deal)}`;
    if (board !== null && this.#seen.has(key)) return "";
    if (this.#seen.size === LARGEST_SET) this.#seen.clear();
    if (this.#format === "dlm" && this.#waiting.length === DLM_BOARDS) {
      this.omissions.add(`more than ${DLM_BOARDS} boards`);
      return "";
    }
    this.#seen.add(key);
    this.#waiting.push({ board, dealer, vulnerable, deal });
    return this.#waiting.length > LARGEST_SET ? this.#flush() : "";
  }

  end(): string {
    return this.#flush();
  }

  #noteLosses(record: BoardRecord): void {
    const { losses } = this;
    for (const { name, value } of record.tags) {
      const isKept = this.#format === "dlm" && name === "Event" && value.trim() === this.#headline;
      if (!isKept && !["", "?"].includes(value.trim())) losses.add(name);
    }
    if (record.auction?.calls.length) losses.add("auctions");
    if (record.play?.tricks.length) losses.add("play");
    if (record.contract || record.tricks !== null) losses.add("results");
    if (record.comments.size > 0) losses.add("comments");
  }

  #flush(): string {
    const boards = this.#numbered(this.#waiting.splice(0));
    for (const [number, { board, dealer, vulnerable }] of boards) {
      if (board !== null && Number(board) !== number) this.losses.add("board numbers");
      if (dealer && dealer !== dealerOf(number)) this.losses.add("dealers");
      if (vulnerable && vulnerable !== vulnerabilityOf(number)) this.losses.add("vulnerabilities");
    }
    if (boards.length === 0) return "";
    if (this.#format === "dlm")
      return formatDlm(
        new Map(boards.map(([number, { deal }]) => [number, deal])),
        this.#headline ?? "",
      );
    return boards.map(([number, { deal }]) => this.#record(deal, number, boards.length)).join("");
  }

  /** DLM numbers each board, DUP only the first, and the others none. */
  #numbered(waiting: readonly Waiting[]): [number, Waiting][] {
    const numbers = waiting.map(({ board }) =>
      /^0*[1-9]\d*$/.test(board ?? "") ? Number(board) : 0,
    );
    const isNumbered = !numbers.includes(0) && new Set(numbers).size === numbers.length;
    const boards = isNumbered
      ? waiting.toSorted((a, b) => Number(a.board) - Number(b.board))
      : waiting;
    if (isNumbered && this.#format === "dlm" && Math.max(...numbers) <= DLM_BOARDS)
      return boards.map((one) => [Number(one.board), one]);
    const lowest = Math.min(...numbers);
    if (isNumbered && this.#format === "dup" && this.#written === 0 && lowest <= LARGEST_SET)
      this.#first = lowest;
    const next = this.#first + this.#written;
    return boards.map((one, at) => [next + at, one]);
  }

  #record(deal: Deal, number: number, count: number): string {
    const isFirst = this.#written++ === 0;
    if (this.#format === "bri")
      return formatCardNumbers(deal).padEnd(BRI_TEXT_LENGTH).padEnd(RECORD_LENGTHS.bri, "\0");
    if (this.#format === "dge") return formatSignedSuits(deal).padEnd(RECORD_LENGTHS.dge, "\0");
    if (count > LARGEST_SET) this.losses.add(`a count of more than ${LARGEST_SET} boards`);
    const total = String(Math.min(count, LARGEST_SET)).padStart(2, "0");
    const settings = isFirst ? `YN${String(number).padEnd(3)}0 ${total.padEnd(3)}` : "";
    const record = formatCardNumbers(deal) + formatSignedSuits(deal) + settings;
    return record.padEnd(RECORD_LENGTHS.dup, "\0");
  }
}
