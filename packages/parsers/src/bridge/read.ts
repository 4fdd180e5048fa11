import { createDecoder } from "../decode.ts";
import { START } from "../problem.ts";
import { checkRecord } from "./check.ts";
import { LinReader } from "./lin/reader.ts";
import { hasLink, leadsWithLink } from "./links/find.ts";
import { ListReader, looksLikeDeal } from "./list-reader.ts";
import { PbnReader } from "./pbn/reader.ts";
import {
  type BoardRecord,
  type Finding,
  finding,
  hasError,
  MAX_BOARD_LENGTH,
  type Reading,
  type TextReader,
} from "./record.ts";

/** Takes a file in pieces of any size, and gives the readings that each completes. */
export interface BoardReader {
  push(piece: Uint8Array | string): Reading[];
  end(): Reading[];
}

/**
 * The boards that could be read, and what was wrong with them or with the rest, in the file's
 * order.
 */
export interface BoardFile {
  readonly records: readonly BoardRecord[];
  readonly findings: readonly Finding[];
}

type Format = "pbn" | "lin" | "list";

/** Enough of a file to tell whether it is double-spaced. */
const HEAD_LENGTH = 4096;
const PBN_LINE = /^\s*(?:%\s*PBN|\[\s*[a-z]\w*\s*["“]|\[\s*(?:event|board|deal|dealer)\b)/i;
const LIN_LINE = /(?:^|\|)\s*(?:md|pn|qx|vg|st|mb|ah|rs)\s*\|/i;
const NOT_BOARDS = "no boards here: this is not PBN, LIN, a deal or a handviewer link";

/** A tag is the surest sign, since PBN's comments may quote a link, a deal or some LIN. */
function formatOf(head: string): Format | null {
  const lines = head
    .replace(/^[ \t]*\{[^}[]*/gm, "{")
    .split("\n")
    .map((line) => line.trim());
  const isComment = (line: string): boolean => /^[{;%]/.test(line);
  const isLinkOrLin = (line: string): boolean => leadsWithLink(line) || LIN_LINE.test(line);
  const first = lines.find(
    (line) => PBN_LINE.test(line) || (!isComment(line) && isLinkOrLin(line)),
  );
  if (first === undefined) return lines.some(looksLikeDeal) || hasLink(head) ? "list" : null;
  const isTag = PBN_LINE.test(first) && !leadsWithLink(first);
  if (isTag || lines.some((line) => /^\s*\[Deal\s+"/i.test(line))) return "pbn";
  return leadsWithLink(first) ? "list" : "lin";
}

/** Blank lines part games, but never every one of a deal's tags from the next. */
function isDoubleSpaced(head: string): boolean {
  const hasAdjacentLines = /\S[ \t]*\n[ \t]*\S/.test(head);
  const tags = head.match(/^[ \t]*\[\w+/gm) ?? [];
  return !hasAdjacentLines && new Set(tags.slice(0, 3)).size === 3;
}

function readerFor(format: Format, head: string): TextReader {
  if (format === "pbn") return new PbnReader(isDoubleSpaced(head));
  return format === "lin" ? new LinReader() : new ListReader();
}

/** Makes every line end in LF, and every other control code but a tab a space. */
function createCleaner(): (text: string, isLast: boolean) => string {
  let returns = "";
  return (text, isLast) => {
    const whole = returns + text;
    // A file converted twice has CR CR LF, so the returns at the end must wait for what follows.
    returns = isLast ? "" : (/\r\r?$/.exec(whole.slice(-2))?.[0] ?? "");
    return whole
      .slice(0, whole.length - returns.length)
      .replace(/\r\r?\n|\r/g, "\n")
      .replace(/[^\P{Cc}\n\t]/gu, " ");
  };
}

/**
 * Reads PBN, LIN, handviewer links or bare deals, told by their content, in any common encoding.
 * Memory does not grow with the file. Each board is checked, and nothing is thrown.
 */
export function createBoardReader(): BoardReader {
  const decoder = createDecoder();
  const clean = createCleaner();
  let head = "";
  let nextLook = HEAD_LENGTH;
  let format: Format | "unknown" | null = null;
  let reader: TextReader | null = null;
  let hasSeenBoard = false;

  function take(text: string, isLast: boolean): Reading[] {
    if (reader) return reader.push(text);
    if (format === "unknown") return [];
    head += text;
    // Looking at fixed lengths keeps the answer from depending on where the pieces were cut.
    for (; !format && (head.length >= nextLook || isLast); nextLook *= 2) {
      const isAll = nextLook >= MAX_BOARD_LENGTH || (isLast && nextLook >= head.length);
      format = formatOf(head.slice(0, nextLook)) ?? (isAll ? "unknown" : null);
    }
    if (format === "unknown")
      return [{ record: null, findings: [finding("error", START, NOT_BOARDS)] }];
    reader = format && readerFor(format, head.slice(0, HEAD_LENGTH));
    return reader?.push(head) ?? [];
  }

  function checked(reading: Reading): Reading {
    const { record, findings } = reading;
    hasSeenBoard ||= record !== null || hasError(findings);
    // A link is checked as it is read, since all of its findings point at its one line.
    if (!record || format === "list") return reading;
    return { record, findings: [...findings, ...checkRecord(record)] };
  }

  return {
    push(piece) {
      const text = typeof piece === "string" ? piece.replaceAll("\uFEFF", "") : decoder.push(piece);
      return take(clean(text, false), false).map(checked);
    },
    end() {
      const readings = [...take(clean(decoder.end(), true), true), ...(reader?.end() ?? [])].map(
        checked,
      );
      return hasSeenBoard
        ? readings
        : [
            ...readings,
            { record: null, findings: [finding("error", START, "there are no boards in it")] },
          ];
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
