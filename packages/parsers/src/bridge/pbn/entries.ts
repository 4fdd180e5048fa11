import type { Place } from "../../problem.ts";
import type { Remarks } from "../record.ts";
import type { Word } from "./line.ts";

/** A call, a card or a sign such as `*`, with all that was written about it. */
export interface Entry {
  readonly text: string;
  /** The irregularities that came before it: `^I`, `^R`, `^L`. */
  readonly marks: readonly string[];
  /** Nothing was written about it, as is usual, so `remarks` holds only its place. */
  isBare: boolean;
  readonly remarks: { -readonly [Key in keyof Remarks]: Remarks[Key] } & { readonly place: Place };
}

const SUFFIXES = ["!", "?", "!!", "??", "!?", "?!"];
const PIECES = /=\d+=|\$\d+|[!?]{1,2}|\^[A-Za-z]|[*+]|[^=$!?^*+]+|./g;
const PLAIN_WORD = /^[\w-]+$/;
const NO_MARKS: readonly string[] = [];

/**
 * Splits a section into entries. A suffix becomes the glyph `firstGlyph` or one of the next five.
 * Comments before the first entry are the tag's, and are left out.
 */
export function entriesOf(body: readonly Word[], firstGlyph: number): Entry[] {
  const entries: Entry[] = [];
  let marks = NO_MARKS;
  let commentsOnLast: string[] = [];
  let glyphsOnLast: number[] = [];

  function add(text: string, place: Place): void {
    entries.push({ text, marks, isBare: marks.length === 0, remarks: { place } });
    marks = NO_MARKS;
    if (commentsOnLast.length > 0) commentsOnLast = [];
    if (glyphsOnLast.length > 0) glyphsOnLast = [];
  }

  function remarksOnLast(): Entry["remarks"] | undefined {
    const last = entries.at(-1);
    if (last) last.isBare = false;
    return last?.remarks;
  }

  function comment(remarks: Entry["remarks"], text: string): void {
    commentsOnLast.push(text);
    remarks.comments = commentsOnLast;
  }

  function take(piece: string, place: Place): void {
    const remarks = remarksOnLast();
    const number = Number.parseInt(piece.slice(1), 10);
    const isGlyph = SUFFIXES.includes(piece) || (piece.startsWith("$") && number >= 0);
    if (/^\^[ILR]$/i.test(piece)) {
      marks = [...new Set([...marks, piece.toUpperCase()])];
    } else if (remarks && isGlyph) {
      glyphsOnLast.push(piece.startsWith("$") ? number : firstGlyph + SUFFIXES.indexOf(piece));
      remarks.glyphs = glyphsOnLast;
    } else if (remarks && piece.startsWith("=") && number >= 0) {
      // Some programs mark a bare alert with a note 0 that they never write.
      if (number === 0) remarks.isAlerted = true;
      else if (remarks.note === undefined) remarks.note = number;
      else comment(remarks, `see also note ${number}`);
    } else {
      add(piece, place);
    }
  }

  for (const word of body) {
    if (word.kind === "word" && PLAIN_WORD.test(word.text)) {
      add(word.text, word);
    } else if (word.kind === "comment") {
      const remarks = remarksOnLast();
      if (remarks) comment(remarks, word.text);
    } else {
      for (const { 0: piece, index } of word.text.matchAll(PIECES))
        take(piece, { line: word.line, column: word.column + index });
    }
  }
  return entries;
}

export const isDash = (text: string): boolean => /^[-–—]+$/.test(text);
