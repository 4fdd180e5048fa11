import { type Problem, placeAt, quote } from "../../problem.ts";

export interface IntegerRange {
  readonly min: number;
  readonly max: number;
}

export const ANY_NUMBER: IntegerRange = { min: -(2 ** 31), max: 2 ** 31 - 1 };

/**
 * Reads a stream of integers and quoted strings; `what` names each for a report. After the first
 * problem it gives only 0 and "", so that its callers need not check at every step.
 */
export interface ScottScanner {
  integer(what: string, range?: IntegerRange): number;
  string(what: string): string;
  /** Reads records 0 to `last`, or as far as the first problem. */
  table<Row>(last: number, read: (ordinal: number) => Row): Row[];
  problem(): Problem | null;
}

const SPACE = /\s*/y;
const INTEGER = /[-+]?\d+(?=[-\s"“”]|$)/y;
const TOKEN = /"[^"\n]{0,60}"?|\S{1,60}/y;
const STRAIGHT_QUOTES = '"';
const ALL_QUOTES = '"“”';

function matchAt(pattern: RegExp, text: string, offset: number): string {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0] ?? "";
}

const isQuoteAt = (text: string, offset: number, quotes: string): boolean =>
  offset < text.length && quotes.includes(text.charAt(offset));

/** Two quotes together are one quote of the text. Gives -1 if the string is never closed. */
function closingQuote(text: string, opening: number, quotes: string): number {
  for (let at = opening + 1; at < text.length; at++) {
    if (!isQuoteAt(text, at, quotes)) continue;
    if (!isQuoteAt(text, at + 1, quotes)) return at;
    at++;
  }
  return -1;
}

/** Lines in `text` end in "\n". */
export function createScanner(text: string, start: number): ScottScanner {
  let offset = start;
  let problem: Problem | null = null;
  /** Where the last token began, if it was a string of several lines. */
  let longString: number | null = null;

  function fail(found: string, expected: string, message: string): void {
    problem = { ...placeAt(text, offset), found, expected, message };
  }

  function failToFind(expected: string, what: string): void {
    const found = matchAt(TOKEN, text, offset);
    if (found === "") {
      fail(found, expected, `the file is cut short: it ends before ${what}`);
      return;
    }
    const shown = found.startsWith('"') ? `the text ${found}` : quote(found);
    const suspect =
      longString === null
        ? ""
        : `; the text that starts on line ${placeAt(text, longString).line} may lack a quote`;
    fail(found, expected, `expected ${expected} for ${what}, but found ${shown}${suspect}`);
  }

  function integer(what: string, { min, max }: IntegerRange = ANY_NUMBER): number {
    if (problem) return 0;
    offset += matchAt(SPACE, text, offset).length;
    const digits = matchAt(INTEGER, text, offset);
    const value = Number(digits);
    if (digits === "") {
      failToFind("a whole number", what);
    } else if (value < min || value > max) {
      const expected = `a number from ${min} to ${max}`;
      fail(digits, expected, `expected ${expected} for ${what}, but found ${quote(digits)}`);
    }
    offset += digits.length;
    longString = null;
    return problem ? 0 : value | 0;
  }

  function string(what: string): string {
    if (problem) return "";
    offset += matchAt(SPACE, text, offset).length;
    if (!isQuoteAt(text, offset, ALL_QUOTES)) {
      failToFind("text in double quotes", what);
      return "";
    }
    // Curly quotes close only a string that one opened. Elsewhere they are part of the text.
    const isStraight = text[offset] === '"';
    const end = closingQuote(text, offset, isStraight ? STRAIGHT_QUOTES : ALL_QUOTES);
    if (end === -1) {
      fail("", "a closing quote", `the file is cut short: ${what} has no closing quote`);
      return "";
    }
    const inside = text.slice(offset + 1, end);
    longString = inside.includes("\n") ? offset : null;
    offset = end + 1;
    return inside.replace(isStraight ? /""|`/g : /["“”]{2}|`/g, '"');
  }

  function table<Row>(last: number, read: (ordinal: number) => Row): Row[] {
    const rows: Row[] = [];
    while (rows.length <= last && problem === null) rows.push(read(rows.length));
    return rows;
  }

  return { integer, string, table, problem: () => problem };
}
