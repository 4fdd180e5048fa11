import { type Place, quote } from "../../problem.ts";
import { MAX_BOARD_LENGTH } from "../record/record.ts";

/** One `key|value|`. Its place is the value's. */
export interface Pair extends Place {
  readonly key: string;
  readonly value: string;
}

/** A key is two letters. Any text before it, such as a title, is no part of it. */
const KEY = /(?:^|\s)([a-z]{2})$/i;

const KNOWN_KEYS = new Set("md sv pn ah mb an pc mc nt pg qx vg rs st rh".split(" "));
const OPENER_ON_NEW_LINE = /\n(md|pn|qx|vg)$/i;

/** Splits LIN at its bars, however the text arrives. Line breaks mean nothing but are counted. */
export class PairScanner {
  readonly #onPair: (pair: Pair) => void;
  readonly #warn: (place: Place, message: string) => void;
  #field = "";
  #key: string | null = null;
  #start: Place = { line: 1, column: 1 };
  #line = 1;
  #column = 1;

  constructor(onPair: (pair: Pair) => void, warn: (place: Place, message: string) => void) {
    this.#onPair = onPair;
    this.#warn = warn;
  }

  push(text: string): void {
    let at = 0;
    for (let bar = text.indexOf("|"); bar >= 0; bar = text.indexOf("|", at)) {
      this.#extend(text.slice(at, bar));
      this.#closeField();
      at = bar + 1;
    }
    this.#extend(text.slice(at));
  }

  /** The last value may have lost its bar. */
  end(): void {
    if (this.#key !== null) this.#closeField();
    else this.#passOver(this.#field.trim());
  }

  #extend(text: string): void {
    if (this.#field.length <= MAX_BOARD_LENGTH) this.#field += text;
    let lineStart = -1;
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) {
      this.#line += 1;
      lineStart = at;
    }
    this.#column = lineStart < 0 ? this.#column + text.length : text.length - lineStart;
  }

  #closeField(): void {
    this.#key =
      this.#key === null ? this.#keyIn(this.#field) : this.#closeValue(this.#key, this.#field);
    this.#field = "";
    this.#column += 1;
    this.#start = { line: this.#line, column: this.#column };
  }

  /** Gives the next key if the value turns out to hold it, as after a missing or stray bar. */
  #closeValue(key: string, field: string): string | null {
    const { line, column } = this.#start;
    if (!KNOWN_KEYS.has(key) && KNOWN_KEYS.has(field)) return field;
    const isBroken = field.includes("\n");
    const nextKey = (isBroken && OPENER_ON_NEW_LINE.exec(field)?.[1]?.toLowerCase()) || null;
    if (nextKey)
      this.#warn(this.#start, `this ${key} has no closing bar, so its board may be cut short`);
    const value = isBroken ? field.slice(0, nextKey ? -2 : undefined).replaceAll("\n", "") : field;
    this.#onPair({ key, value: value.trim(), line, column });
    return nextKey;
  }

  /** A field that is no key is passed over, which puts a stray bar in someone's chat right. */
  #keyIn(field: string): string | null {
    if (KNOWN_KEYS.has(field)) return field;
    const text = field.trim();
    const unbroken = text.length === 3 ? text.replace("\n", "") : text;
    const key =
      unbroken.length === 2 ? unbroken : (/\n/.test(text) && KEY.exec(text.slice(-3))?.[1]) || null;
    this.#passOver(key ? unbroken.slice(0, -2).trim() : text);
    return key?.toLowerCase() ?? null;
  }

  #passOver(text: string): void {
    if (text === "") return;
    const breaks = this.#field.slice(0, this.#field.search(/\S/)).split("\n").length - 1;
    const place = breaks > 0 ? { line: this.#start.line + breaks, column: 1 } : this.#start;
    this.#warn(place, `${quote(text.replace(/\n.*/s, ""))} is not LIN, and was passed over`);
  }
}
