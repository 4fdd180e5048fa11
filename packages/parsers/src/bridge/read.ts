import { createDecoder } from "../decode.ts";
import { START } from "../problem.ts";
import { HEAD_LENGTH, readerFor } from "./detect.ts";
import { LinReader } from "./lin/reader.ts";
import { ListReader } from "./list-reader.ts";
import { SIGN_OF_DOS_SUIT } from "./machine/cards.ts";
import { PbnReader } from "./pbn/reader.ts";
import { Preamble } from "./preamble.ts";
import { checkRecord } from "./record/check.ts";
import {
  type BoardRecord,
  type Finding,
  finding,
  MAX_BOARD_LENGTH,
  type Reading,
  type TextReader,
} from "./record/record.ts";

/** Takes a file in pieces of any size, and gives the readings that each completes. */
export interface BoardReader {
  push(piece: Uint8Array | string): Reading[];
  end(): Reading[];
  /** Whether what has been read so far is PBN, the one format that keeps all that a file says. */
  readonly isPbn: boolean;
  /** The first thing in a PBN file that its boards, written again, would lack or have otherwise. */
  readonly firstLoss: Finding | null;
}

/**
 * The boards that could be read, and what was wrong with them or with the rest, in the file's
 * order.
 */
export interface BoardFile {
  readonly records: readonly BoardRecord[];
  readonly findings: readonly Finding[];
}

const NOT_BOARDS =
  "no boards here: this is not PBN, LIN, JSON, a dealing machine's file, a deal or a handviewer link";

/** Letters of other code pages come out as these control codes, and are then made spaces. */
const STRANGE_LETTER = /[\x80-\x9f]/;

/** Makes every line end in LF, and every other control code but a tab or a DOS suit sign a space. */
function createCleaner(): (text: string, isLast: boolean) => string {
  let returns = "";
  return (text, isLast) => {
    const whole = returns + text;
    // A file converted twice has CR CR LF, so the returns at the end must wait for what follows.
    returns = isLast ? "" : (/\r\r?$/.exec(whole.slice(-2))?.[0] ?? "");
    return whole
      .slice(0, whole.length - returns.length)
      .replace(/\r\r?\n|\r/g, "\n")
      .replace(/[^\P{Cc}\n\t]/gu, (code) => SIGN_OF_DOS_SUIT[code] ?? " ");
  };
}

/**
 * Reads PBN, LIN, JSON, dealing machines' files, handviewer links or bare deals, told by their
 * content, in any common encoding. Memory does not grow with the file. Each board is checked, and
 * nothing is thrown.
 */
export function createBoardReader(): BoardReader {
  const decoder = createDecoder();
  const clean = createCleaner();
  const preamble = new Preamble();
  let head = "";
  let nextLook = HEAD_LENGTH;
  let reader: TextReader | null = null;
  let isUnknown = false;
  let firstLoss: Finding | null = null;

  function take(text: string, isLast: boolean): Reading[] {
    if (reader) return reader.push(text);
    if (isUnknown) return [];
    head += text;
    // Looking at fixed lengths keeps the answer from depending on where the pieces were cut.
    for (; !isUnknown && (head.length >= nextLook || isLast); nextLook *= 2) {
      reader = readerFor(head.slice(0, nextLook));
      if (reader) return reader.push(head);
      isUnknown = nextLook >= MAX_BOARD_LENGTH || (isLast && nextLook >= head.length);
    }
    return isUnknown ? [{ record: null, findings: [finding("error", START, NOT_BOARDS)] }] : [];
  }

  function checked(reading: Reading): Reading {
    const { record, findings } = reading;
    // What `checkRecord` finds is in the record, and so is written as it stands.
    firstLoss ??= findings.find(({ isKept }) => !isKept) ?? null;
    // A link is checked as it is read, since all of its findings point at its one line.
    if (!record || reader instanceof ListReader) return reading;
    return { record, findings: [...findings, ...checkRecord(record)] };
  }

  const passed = (readings: Reading[]): Reading[] =>
    preamble.pass(readings.map(checked), !(reader instanceof LinReader));

  return {
    get isPbn() {
      return reader instanceof PbnReader;
    },
    get firstLoss() {
      return firstLoss;
    },
    push(piece) {
      const text = typeof piece === "string" ? piece.replaceAll("\uFEFF", "") : decoder.push(piece);
      if (STRANGE_LETTER.test(text))
        firstLoss ??= finding(
          "warning",
          START,
          "some letters are in an encoding that is not known",
        );
      return passed(take(clean(text, false), false));
    },
    end() {
      const readings = take(clean(decoder.end(), true), true);
      return [...passed([...readings, ...(reader?.end() ?? [])]), ...preamble.end()];
    },
  };
}

/** Reads a whole file at once. Bad boards are among the findings, and good ones are kept. */
export function parseBoards(file: Uint8Array | string): BoardFile {
  const reader = createBoardReader();
  const readings = [...reader.push(file), ...reader.end()];
  return {
    records: readings.flatMap(({ record }) => record ?? []),
    findings: readings.flatMap(({ findings }) => findings),
  };
}
