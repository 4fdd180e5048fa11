import type { Place } from "../../../problem.ts";
import { parseCall } from "../../notation/spelling.ts";
import { MAX_BOARD_LENGTH } from "../../record/record.ts";
import { type TagPair, type Token, tokenise, type Unfinished, type Word } from "./line.ts";

/** Hears a PBN text's parts, in order. */
export interface Listener {
  token(token: Word | TagPair): void;
  escape(text: string, place: Place): void;
  blankLine(): void;
  warn(place: Place, message: string): void;
}

/** A line that is all one tag, quoted or not, or the header of the next game. */
const LINE_OF_ONE_TAG = /^\s*(\[\w+\s+".*"\]|\[Event\s.*\]|%\s*PBN\s+[\d.]+)\s*$/;
const MOST_LINES_IN_A_TAG = 6;

const isBlank = (text: string): boolean => text.trim() === "";

/** It has a word that no tag, table, auction or play would. */
const isProse = (text: string): boolean =>
  !/^\s*[[%]/.test(text) &&
  text
    .replace(/"[^"]*"/g, "")
    .split(/[^\p{L}\d]+/u)
    .some(
      (word) => /^\p{L}?\p{Ll}{2,}$/u.test(word) && !parseCall(word).ok && !/^allpass$/i.test(word),
    );

const isUnfinished = (token: Token): token is Unfinished =>
  token.kind === "openComment" || token.kind === "openTag";

interface Held {
  readonly start: Unfinished;
  readonly lines: string[];
  length: number;
  /** The first of `lines` that looks like a tag, or -1. */
  firstTag: number;
  /** A blank line has followed that tag. */
  hasNextGame?: boolean;
  /** Sentences have followed it, so the comment only quotes it. */
  isQuoting?: boolean;
}

/** Joins the comments and tags that run over several lines. */
export class Scanner {
  readonly #listener: Listener;
  #held: Held | null = null;

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  scan(text: string, line: number): void {
    const held = this.#held;
    if (held?.start.kind === "openComment") this.#continueComment(held, text, line);
    else if (held) this.#continueTag(held, text, line);
    else if (isBlank(text)) this.#listener.blankLine();
    else if (text.trimStart().startsWith("%"))
      this.#listener.escape(text.trim(), { line, column: 1 });
    else this.#emit(tokenise(text, line));
  }

  end(): void {
    // Recovering from an open comment scans lines again, and they may leave a tag open.
    for (let held = this.#held; held; held = this.#held) {
      if (held.start.kind === "openComment") this.#abandonComment(held);
      else this.#closeTag(held);
    }
  }

  #emit(tokens: readonly Token[]): void {
    for (const token of tokens) {
      if (isUnfinished(token))
        this.#held = { start: token, lines: [token.text], length: 0, firstTag: -1 };
      else this.#listener.token(token);
    }
  }

  #continueTag(held: Held, text: string, line: number): void {
    const isAnotherThing = isBlank(text) || /^\s*[[%]/.test(text);
    if (isAnotherThing || held.lines.length === MOST_LINES_IN_A_TAG) {
      this.#closeTag(held);
      this.scan(text, line);
      return;
    }
    held.lines.push(text);
    if (text.includes("]")) this.#closeTag(held);
  }

  #closeTag({ start, lines }: Held): void {
    this.#held = null;
    const text = " ".repeat(start.column - 1) + lines.join(" ");
    this.#emit(tokenise(text, start.line, start.column - 1, true));
  }

  #continueComment(held: Held, text: string, line: number): void {
    const [open, close] = [text.indexOf("{"), text.indexOf("}")];
    if (held.firstTag >= 0 && !held.hasNextGame)
      held.isQuoting ||= isProse(text.split(/[{};]/, 1)[0] ?? "");
    // Comments do not nest. Tags and then another opening brace mean that one was left open, unless
    // its sentences go on after the tags.
    const opensAnother = open >= 0 && (close < 0 || open < close);
    const closesInTag = close >= 0 && LINE_OF_ONE_TAG.test(text);
    const isLeftOpen = (opensAnother || closesInTag) && held.firstTag >= 0 && !held.isQuoting;
    if (isLeftOpen || held.length > MAX_BOARD_LENGTH) {
      this.#abandonComment(held);
      this.scan(text, line);
    } else if (close >= 0) {
      this.#closeComment(held.start, [...held.lines, text.slice(0, close)]);
      this.#emit(tokenise(text, line, close + 1));
    } else {
      if (held.firstTag < 0 && LINE_OF_ONE_TAG.test(text)) held.firstTag = held.lines.length;
      if (held.firstTag >= 0 && isBlank(text)) held.hasNextGame = true;
      // A whole board after the sentences is more than a comment would quote.
      if (held.isQuoting && /^\s*\[Deal\s/i.test(text)) held.isQuoting = false;
      held.lines.push(text);
      held.length += text.length + 1;
    }
  }

  #closeComment({ line, column }: Place, lines: readonly string[]): void {
    this.#held = null;
    this.#listener.token({ kind: "comment", text: lines.join("\n"), line, column });
  }

  #abandonComment({ start, lines, firstTag }: Held): void {
    const beforeTags = firstTag < 0 ? lines : lines.slice(0, firstTag);
    const count = Math.max(1, beforeTags.findLastIndex((text) => !isBlank(text)) + 1);
    this.#listener.warn(
      start,
      `this comment has no closing }, and was taken to end on line ${start.line + count - 1}`,
    );
    this.#closeComment(start, lines.slice(0, count));
    for (const [index, text] of lines.entries())
      if (index >= count) this.scan(text, start.line + index);
  }
}
