import {
  BOARD_TOO_LARGE,
  MAX_BOARD_LENGTH,
  noBoard,
  type Reading,
  type TextReader,
} from "../record/record.ts";
import { type Match, NO_MATCH, readVugraph } from "./match.ts";
import { type Pair, PairScanner } from "./pairs.ts";
import { readTable } from "./table-record.ts";

/** These may come before a table's `qx` or `md`, as well as after. */
const SETTINGS = ["pn", "ah", "sv", "rs", "dt"];
const TALK = ["nt", "at", "an"];
const ACTIONS = ["mb", "pc", "mc"];

/** Reads single hands, players' downloads and vugraph matches. */
export class LinReader implements TextReader {
  readonly #scanner = new PairScanner(
    (pair) => this.#take(pair),
    (place, message) => this.#readings.push(noBoard("warning", place, message)),
  );
  readonly #readings: Reading[] = [];
  #match: Match = NO_MATCH;
  /** The table being read; empty between tables. */
  #table: Pair[] = [];
  #keys = new Set<string>();
  /** Pairs that belong to the next table if one begins now, and otherwise to this one. */
  #undecided: Pair[] = [];
  #length = 0;

  push(text: string): Reading[] {
    this.#scanner.push(text);
    return this.#readings.splice(0);
  }

  end(): Reading[] {
    this.#scanner.end();
    if (this.#table.length > 0) this.#adoptUndecided();
    this.#closeTable();
    return this.#readings.splice(0);
  }

  #take(pair: Pair): void {
    const { key, value } = pair;
    const isBetweenTables = this.#table.length === 0;
    if (key === "vg") {
      this.#closeTable();
      this.#match = readVugraph(value);
    } else if (key === "rs" && value.includes(",")) {
      this.#match = { ...this.#match, results: value.split(",") };
    } else if (
      key === "pn" &&
      isBetweenTables &&
      (this.#match !== NO_MATCH || value.split(",").length === 8)
    ) {
      this.#match = { ...this.#match, names: value.split(",") };
    } else if (key === "qx" || key === "md") {
      if (key === "qx" || this.#keys.has("md")) this.#closeTable();
      this.#add(pair);
      this.#adoptUndecided();
    } else if (ACTIONS.includes(key)) {
      this.#adoptUndecided();
      this.#add(pair);
    } else if (SETTINGS.includes(key) || TALK.includes(key)) {
      const mayBeNext =
        this.#keys.has("md") &&
        SETTINGS.includes(key) &&
        (key === "pn" || key === "rs" || key === "dt" || this.#keys.has(key));
      if (isBetweenTables || mayBeNext || this.#undecided.length > 0) this.#hold(pair);
      else this.#add(pair);
    }
  }

  #hold(pair: Pair): void {
    this.#length += pair.value.length + 4;
    if (this.#length <= MAX_BOARD_LENGTH) this.#undecided.push(pair);
  }

  #add(pair: Pair): void {
    this.#length += pair.value.length + 4;
    this.#keys.add(pair.key);
    if (this.#length <= MAX_BOARD_LENGTH || this.#table.length === 0) this.#table.push(pair);
  }

  #adoptUndecided(): void {
    if (this.#undecided.length > 0) for (const pair of this.#undecided.splice(0)) this.#add(pair);
  }

  #closeTable(): void {
    const [first] = this.#table;
    if (!first) return;
    this.#readings.push(
      this.#length > MAX_BOARD_LENGTH
        ? noBoard("error", first, BOARD_TOO_LARGE)
        : readTable(this.#table, this.#match),
    );
    this.#table = [];
    this.#keys = new Set();
    this.#length = 0;
  }
}
