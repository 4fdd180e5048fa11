import type { Result } from "@parlor/core";

/** Both count from 1. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

/** Why a text was refused, and where. `found` is empty where something is missing. */
export interface Problem extends Place {
  readonly found: string;
  readonly expected: string;
  /** The cause, as a clause for a person to read. It may quote the input, control codes and all. */
  readonly message: string;
}

/** What a parser gives for any text at all: bad input is a problem, never a throw. */
export type Parsed<Value> = Result<Value, Problem>;

export const START: Place = { line: 1, column: 1 };

/** Where an offset is in a text whose lines end in LF, CRLF or CR. */
export function placeAt(text: string, offset: number): Place {
  let line = 1;
  let lineStart = 0;
  for (let at = 0; at < offset; at++) {
    const endsLine = text[at] === "\n" || (text[at] === "\r" && text[at + 1] !== "\n");
    if (!endsLine) continue;
    line++;
    lineStart = at + 1;
  }
  return { line, column: offset - lineStart + 1 };
}

export const LONGEST_QUOTE = 40;

export const quote = (text: string): string =>
  text.length > LONGEST_QUOTE ? `"${text.slice(0, LONGEST_QUOTE)}…"` : `"${text}"`;

/** A problem worded "expected …, but found …", at the start of the text unless a place is given. */
export function unexpected(found: string, expected: string, place: Place = START): Problem {
  const message =
    found === "" ? `expected ${expected}` : `expected ${expected}, but found ${quote(found)}`;
  return { line: place.line, column: place.column, found, expected, message };
}

/** As compilers print it, so that an editor can jump there. */
export const formatProblem = (source: string, problem: Problem): string =>
  `${source}:${problem.line}:${problem.column}: ${problem.message}`;

/** A problem that takes more to explain than what was found and expected. */
export const faultIn = (found: string, expected: string, message: string): Problem => ({
  ...START,
  found,
  expected,
  message,
});

/** For a problem found in a piece of a longer line, which began `offset` characters in. */
export const shifted = (problem: Problem, offset: number): Problem => ({
  ...problem,
  column: problem.column + offset,
});
