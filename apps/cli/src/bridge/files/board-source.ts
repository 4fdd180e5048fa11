import { createReadStream, existsSync } from "node:fs";
import { stat } from "node:fs/promises";
import { BEFORE_TAGS, hasLink, looksLikeDeal } from "@parlor/games/bridge/frontend";
import {
  type BoardRecord,
  createBoardReader,
  type Finding,
  type Reading,
} from "@parlor/parsers/bridge";
import { EXIT, fileFailure } from "../../failure.ts";
import { isSameFile } from "../../files/destination.ts";
import { nameOf } from "../../files/read.ts";
import { writeError } from "../../terminal/output.ts";
import { printable } from "../../terminal/printable.ts";
import { showProgress } from "../../terminal/progress.ts";

const ONE_HAND = /^(?:[akqjt\d-]*\.){3}[akqjt\d-]*$/i;
/** A small batch of boards is done with before the garbage collector has to move it. */
const CHUNK_BYTES = 16 * 1024;
const MEGABYTE = 2 ** 20;

/** A deal, a link or some LIN may stand where a file's name would. */
function textInPlaceOf(file: string): string | null {
  if (file === "-" || existsSync(file)) return null;
  if (ONE_HAND.test(file)) return `${file} - - -`;
  return looksLikeDeal(file) || hasLink(file) || /\bmd\|/i.test(file) ? file : null;
}

/** The boards in a command's FILE, streamed, with what is wrong in them reported on the way. */
export class BoardSource {
  readonly name: string;
  readonly counts: Record<"boards" | Finding["severity"], number> = {
    boards: 0,
    error: 0,
    contradiction: 0,
    warning: 0,
  };
  readonly #file: string;
  readonly #text: string | null;
  readonly #reader = createBoardReader();
  #showsProgress = true;

  constructor(file: string) {
    this.#file = file;
    this.#text = textInPlaceOf(file);
    this.name = this.#text === null ? nameOf(file) : "argument";
  }

  get isPbn(): boolean {
    return this.#reader.isPbn;
  }

  get firstLoss(): Finding | null {
    return this.#reader.firstLoss;
  }

  /** Gives the boards a batch at a time. A bad board sets the exit status, and the rest go on. */
  async *batches(reportContradiction?: (message: string) => void): AsyncGenerator<BoardRecord[]> {
    for await (const readings of this.#readings()) {
      let messages = "";
      for (const { record, findings } of readings) {
        for (const found of findings) {
          this.counts[found.severity] += 1;
          const isError = found.severity === "error";
          if (isError) process.exitCode = EXIT.failed;
          if (found.severity === "contradiction" && reportContradiction)
            reportContradiction(this.#describe(found, record, ""));
          else messages += this.#describe(found, record, isError ? "error: " : "warning: ");
        }
      }
      if (messages !== "") writeError(messages);
      const records = readings.flatMap(({ record }) => record ?? []);
      this.counts.boards += records.length;
      yield records;
    }
  }

  /** The boards one by one, for slow work that shows its own progress. */
  async *records(): AsyncGenerator<BoardRecord> {
    this.#showsProgress = false;
    for await (const records of this.batches()) yield* records;
  }

  /** Reads a file a second time, in silence. `null` for a pipe, which can be read only once. */
  async count(signal: AbortSignal): Promise<number | null> {
    const reader = createBoardReader();
    const boardsIn = (readings: Reading[]): number =>
      readings.filter(({ record }) => record).length;
    try {
      if (this.#file === "-" || !(await stat(this.#file)).isFile()) return null;
      let boards = 0;
      for await (const chunk of createReadStream(this.#file, {
        highWaterMark: CHUNK_BYTES,
        signal,
      }))
        boards += boardsIn(reader.push(chunk));
      return boards + boardsIn(reader.end());
    } catch {
      // The main reading reports whatever is wrong.
      return null;
    }
  }

  warn(record: BoardRecord, message: string): void {
    this.#report(record, message, "warning: ");
  }

  /** For a board that was read, but that the command cannot use. The rest go on. */
  fail(record: BoardRecord, message: string): void {
    process.exitCode = EXIT.failed;
    this.#report(record, message, "error: ");
  }

  isFile(path: string): Promise<boolean> {
    return isSameFile(this.#file, path);
  }

  #report(record: BoardRecord, message: string, label: string): void {
    const place = record.places.get("Deal") ?? record.places.get(BEFORE_TAGS);
    writeError(this.#describe({ line: 1, column: 1, ...place, message }, record, label));
  }

  #describe(
    { line, column, message }: Pick<Finding, "line" | "column" | "message">,
    record: BoardRecord | null,
    label: string,
  ): string {
    const board = record?.board ? `board ${record.board.slice(0, 20)}: ` : "";
    return `${printable(`${this.name}:${line}:${column}: ${label}${board}${message}`.replaceAll("\n", " "))}\n`;
  }

  async *#readings(): AsyncGenerator<Reading[]> {
    const reader = this.#reader;
    if (this.#text === null) for await (const chunk of this.#chunks()) yield reader.push(chunk);
    else yield reader.push(this.#text);
    yield reader.end();
  }

  async *#chunks(): AsyncGenerator<Uint8Array> {
    try {
      if (this.#file === "-") return yield* process.stdin;
      const { size } = await stat(this.#file);
      const progress = showProgress(Math.ceil(size / MEGABYTE), "MB");
      const stream = createReadStream(this.#file, { highWaterMark: CHUNK_BYTES });
      for await (const chunk of stream) {
        yield chunk;
        if (this.#showsProgress) progress.advance(Math.floor(stream.bytesRead / MEGABYTE));
      }
      progress.end();
    } catch (error) {
      throw fileFailure("read", this.name, error);
    }
  }
}
