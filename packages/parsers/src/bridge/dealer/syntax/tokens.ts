import { faultIn, type Place, type Problem, quote, unexpected } from "../../../problem.ts";
import { unknownWord } from "../../../words.ts";

export interface Token extends Place {
  /** A word may be a name, a number, a shape or some cards: only its place in the script tells. */
  readonly kind: "word" | "symbol" | "string" | "end";
  readonly text: string;
  /** What to match on: in lower case, and empty for a string. */
  readonly key: string;
}

/** Unwinds the reader, however deep it is. It never leaves `parseDealerScript`. */
export class Mistake extends Error {
  readonly problem: Problem;

  constructor(problem: Problem, { line, column }: Place) {
    super(problem.message);
    this.problem = { ...problem, line, column };
  }
}

export const mistakeAt = (token: Token, expected: string, message: string): Mistake =>
  new Mistake(faultIn(token.text, expected, message), token);

export function notThe(expected: string, token: Token, likely: Iterable<string> = []): Mistake {
  if (token.kind === "end") return mistakeAt(token, expected, `expected ${expected} at the end`);
  if (token.kind === "word") return new Mistake(unknownWord(token.text, expected, likely), token);
  const found = token.kind === "string" ? "text in quotation marks" : quote(token.text);
  return mistakeAt(token, expected, `expected ${expected}, but found ${found}`);
}

/** What a word processor puts in place of what was typed. */
const LOOKALIKES: Readonly<Record<string, string>> = {
  "–": "-",
  "—": "-",
  "−": "-",
  "‑": "-",
  "≥": ">=",
  "≤": "<=",
  "≠": "!=",
};

const LONGEST_WORD = 200;

// Ctrl-Z ends a file from DOS. A string ends at a curly quote only if it began with one.
const GAP = /[\s\u200b-\u200f\u2060\cZ]+|(?:#|\/\/)[^\n]*|\/\*[\s\S]*?\*\//y;
const STRING = /"[^"]*"|[“”„][^“”"]*[“”"]/y;
// `dealer` needs no space in `12and`.
const WORD = /\d+(?=(?:and|or|any)\b)|[\p{L}\p{M}\d_♠♥♦♣]+/uy;
const SYMBOL = /&&|\|\||[=!<>]=|\\n|[\s\S]/iuy;
const CONTROL_CODES = /(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** A script's tokens, read one at a time. */
export class Tokens {
  private readonly text: string;
  private readonly refusesDoubt: boolean;
  private offset = 0;
  private line = 1;
  private lineStart = 0;
  private readonly ahead: Token[] = [];

  constructor(text: string, refusesDoubt: boolean) {
    this.refusesDoubt = refusesDoubt;
    this.text = text.replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n").replaceAll("\uFEFF", "");
  }

  peek(skipped = 0): Token {
    for (;;) {
      const token = this.ahead[skipped];
      if (token) return token;
      this.ahead.push(this.scan());
    }
  }

  next(): Token {
    return this.ahead.shift() ?? this.scan();
  }

  /** Takes the next token if it is one of these. */
  skip(...keys: readonly string[]): boolean {
    const isThere = keys.includes(this.peek().key);
    if (isThere) this.next();
    return isThere;
  }

  expect(key: string): void {
    if (!this.skip(key)) throw notThe(`"${key}"`, this.peek());
  }

  /** For what could be read in two ways. If this returns, the reader takes the usual one. */
  doubt(token: Token, expected: string, message: string): void {
    if (this.refusesDoubt) throw mistakeAt(token, expected, message);
  }

  /** What the next word stands for. */
  oneOf<Value>(words: ReadonlyMap<string, Value>, expected: string): Value {
    const token = this.next();
    const value = words.get(token.key);
    if (value === undefined) throw notThe(expected, token, words.keys());
    return value;
  }

  wholeNumber(least: number, most: number): number {
    const first = this.peek();
    const sign = this.skip("-") ? "-" : "";
    const token = this.next();
    if (!isNumber(token)) throw notThe("a number", token);
    const text = sign + token.text;
    if (Number(text) >= least && Number(text) <= most) return Number(text);
    const range = [least, most].map((bound) => bound.toLocaleString("en-US")).join(" to ");
    throw notThe(`a number from ${range}`, { ...first, text });
  }

  private take(pattern: RegExp): string {
    pattern.lastIndex = this.offset;
    const [text = ""] = pattern.exec(this.text) ?? [];
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) {
      this.line++;
      this.lineStart = this.offset + at + 1;
    }
    this.offset += text.length;
    return text;
  }

  private scan(): Token {
    const here = (): Place => ({ line: this.line, column: this.offset - this.lineStart + 1 });
    const afterLast = here();
    while (this.take(GAP) !== "");
    if (this.offset >= this.text.length) return { kind: "end", text: "", key: "", ...afterLast };

    const place = here();
    const word = this.take(WORD).normalize("NFKC");
    if (word.length > LONGEST_WORD)
      throw new Mistake(unexpected(word, `a word of at most ${LONGEST_WORD} characters`), place);
    if (word) return { kind: "word", text: word, key: word.toLowerCase(), ...place };
    const quoted = this.take(STRING);
    if (quoted) {
      const text = quoted.slice(1, -1).replace(CONTROL_CODES, "\uFFFD");
      return { kind: "string", text, key: "", ...place };
    }

    const isComment = this.text.startsWith("/*", this.offset);
    const text = this.take(SYMBOL);
    const key = LOOKALIKES[text] ?? text.normalize("NFKC").toLowerCase();
    const token: Token = { kind: "symbol", text, key, ...place };
    if (isComment) throw mistakeAt(token, "*/", "this comment is never closed; end it with */");
    if (/["“”„]/.test(text)) throw mistakeAt(token, '"', "this quotation mark is never closed");
    if (/\p{Cc}/u.test(text))
      throw mistakeAt(token, "plain text", "this is a control code; save the script as plain text");
    return token;
  }
}

export const isNumber = (token: Token): boolean => /^\d+$/.test(token.key);
