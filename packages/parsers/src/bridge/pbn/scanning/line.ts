import type { Place } from "../../../problem.ts";
import { knownTagName } from "../tag-names.ts";

export interface Word extends Place {
  readonly kind: "word" | "comment";
  readonly text: string;
}

export interface TagPair extends Place {
  readonly kind: "tag";
  readonly name: string;
  readonly value: string;
  readonly valueColumn: number;
  /** The closing bracket never came. */
  readonly isUnclosed?: boolean;
}

/** The start of a comment or a tag, which the line ended in the middle of. */
export interface Unfinished extends Place {
  readonly kind: "openComment" | "openTag";
  readonly text: string;
}

export type Token = Word | TagPair | Unfinished;

const STRING = String.raw`"([^"\\]*(?:\\.[^"\\]*)*)`;
const STRICT_TAG = new RegExp(String.raw`\[\s*([A-Za-z]\w*)\s*${STRING}"\s*\]`, "y");
const TAG_START = /\[\s*(?:([A-Za-z]\w*)\s*)?/y;
const TAG_END = /\](?=\s*(?:$|[[{;]))/g;
const WORD = new RegExp(String.raw`${STRING}"?|\[?[^\s{;["]*`, "y");
const SPACE = /\s/;
const OPENING_QUOTE = /^["“„”'‘]/;
const CLOSING_QUOTE = /["“”'’]$/;

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** Other backslashes stay, since table headers are full of them. */
export const unescaped = (text: string): string =>
  text.includes("\\") ? text.replace(/\\(["\\])/g, "$1") : text;

/** Splits one line. With `isLast`, a tag that the line leaves open is taken as it stands. */
export function tokenise(text: string, line: number, from = 0, isLast = false): Token[] {
  const tokens: Token[] = [];
  let at = from;
  while (at < text.length) {
    const symbol = text.charAt(at);
    if (symbol === " " || SPACE.test(symbol)) {
      at += 1;
      continue;
    }
    const [token, end] = tokenAt(text, { line, column: at + 1 }, isLast);
    tokens.push(token);
    at = end;
  }
  return tokens;
}

function tokenAt(text: string, { line, column }: Place, isLast: boolean): [Token, number] {
  const at = column - 1;
  const symbol = text.charAt(at);
  if (symbol === ";")
    return [{ kind: "comment", text: text.slice(at + 1), line, column }, text.length];
  if (symbol === "{") {
    const close = text.indexOf("}", at);
    if (close < 0)
      return [{ kind: "openComment", text: text.slice(at + 1), line, column }, text.length];
    return [{ kind: "comment", text: text.slice(at + 1, close), line, column }, close + 1];
  }
  const tag = symbol === "[" && (strictTag(text, at, line) ?? looseTag(text, at, line, isLast));
  if (tag) return tag;
  WORD.lastIndex = at;
  const end = Math.max(at + 1, WORD.test(text) ? WORD.lastIndex : 0);
  return [{ kind: "word", text: text.slice(at, end), line, column }, end];
}

function strictTag(text: string, at: number, line: number): [Token, number] | null {
  const found = matchAt(STRICT_TAG, text, at);
  if (!found) return null;
  const [whole, name = "", value = ""] = found;
  const valueColumn = text.indexOf('"', at) + 2;
  const tag: TagPair = {
    kind: "tag",
    name: knownTagName(name) ?? name,
    value: unescaped(value),
    line,
    column: at + 1,
    valueColumn,
  };
  return [tag, at + whole.length];
}

/** A value with smart quotes, inner quotes or none. Without quotes, only a known name makes a tag. */
function looseTag(text: string, at: number, line: number, isLast: boolean): [Token, number] | null {
  const [start = "[", name] = matchAt(TAG_START, text, at) ?? [];
  const valueAt = at + start.length;
  const isQuoted = OPENING_QUOTE.test(text.charAt(valueAt));
  const mayGoOn = !isLast && valueAt === text.length;
  if (!mayGoOn && !(name && (isQuoted || knownTagName(name)))) return null;

  const close = matchAt(TAG_END, text, valueAt)?.index;
  const column = at + 1;
  if (close === undefined && !isLast)
    return [{ kind: "openTag", text: text.slice(at), line, column }, text.length];
  const written = text.slice(valueAt, close).trimEnd();
  const tag: TagPair = {
    kind: "tag",
    name: knownTagName(name ?? "") ?? name ?? "",
    value: unescaped(isQuoted ? written.slice(1).replace(CLOSING_QUOTE, "") : written),
    line,
    column,
    valueColumn: valueAt + (isQuoted ? 2 : 1),
    isUnclosed: close === undefined,
  };
  return [tag, (close ?? text.length) + 1];
}
