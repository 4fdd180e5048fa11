import { type Place, quote } from "../../../problem.ts";
import { parseCall, parseCard } from "../../notation/spelling.ts";
import { type Finding, finding, mended, type Remarks } from "../../record/record.ts";
import type { Word } from "../scanning/line.ts";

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
const FIRST_GLYPHS = { Auction: 1, Play: 7 };
const PIECES = /=\d+=?|\$\d+|[!?]{1,2}|\^[A-Za-z]|\([^)]*\)?|[*+]|[^=$!?^*+(,.:'"|/#@]+|./g;
const PUNCTUATION = /^[=$^,.:'"|/#@]$/;
const PLAIN_WORD = /^[\w-]+$/;
const NO_MARKS: readonly string[] = [];

/**
 * Splits a section into entries, and reports the slips that it mends. Comments before the first
 * entry are the tag's, and are left out.
 */
export function entriesOf(
  body: readonly Word[],
  name: "Auction" | "Play",
  findings: Finding[],
): Entry[] {
  const parseMove = name === "Auction" ? parseCall : parseCard;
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

  const about = (piece: string, outcome: string): string =>
    `in ${name}, ${quote(piece)} ${outcome}`;

  /** Other people's marks on a call or card, such as `4N*`, `1C(strong)` and `1S,`. */
  function takeMark(piece: string, place: Place, isJoined: boolean, isLast: boolean): boolean {
    const remarks = remarksOnLast();
    const inside = piece.startsWith("(") ? piece.replace(/^\(|\)$/g, "") : null;
    if (inside !== null && !isJoined && parseMove(inside).ok) {
      add(inside, place);
    } else if (remarks && inside !== null) {
      comment(remarks, inside);
      findings.push(mended(place, about(piece, "was taken as a comment")));
    } else if (remarks && isJoined && piece === "*" && !isLast) {
      if (name === "Auction") remarks.isAlerted = true;
    } else if (isJoined && (PUNCTUATION.test(piece) || (piece === "+" && !isLast))) {
      if (piece !== ",") findings.push(finding("warning", place, about(piece, "was passed over")));
    } else {
      return false;
    }
    return true;
  }

  function take(piece: string, place: Place): void {
    const remarks = remarksOnLast();
    const number = Number.parseInt(piece.slice(1), 10);
    const isGlyph = SUFFIXES.includes(piece) || (piece.startsWith("$") && number >= 0);
    if (/^\^[ILR]$/i.test(piece)) {
      marks = [...new Set([...marks, piece.toUpperCase()])];
    } else if (remarks && isGlyph) {
      glyphsOnLast.push(
        piece.startsWith("$") ? number : FIRST_GLYPHS[name] + SUFFIXES.indexOf(piece),
      );
      remarks.glyphs = glyphsOnLast;
    } else if (remarks && piece.startsWith("=") && number >= 0) {
      if (!piece.endsWith("="))
        findings.push(
          mended(place, about(piece, `has no closing =, and was taken as note ${number}`)),
        );
      // Some programs mark a bare alert with a note 0 that they never write.
      if (number === 0) remarks.isAlerted = true;
      else if (remarks.note === undefined) remarks.note = number;
      else comment(remarks, `see also note ${number}`);
    } else {
      add(piece, place);
    }
  }

  const words = withAsidesJoined(body);
  const lastWord = words.findLast(({ kind }) => kind === "word");
  for (const word of words) {
    if (word.kind === "word" && PLAIN_WORD.test(word.text)) {
      add(word.text, word);
    } else if (word.kind === "comment") {
      const remarks = remarksOnLast();
      if (remarks) comment(remarks, word.text);
    } else {
      for (const { 0: piece, index } of word.text.matchAll(PIECES)) {
        const place = { line: word.line, column: word.column + index };
        const isLast = word === lastWord && index + piece.length === word.text.length;
        if (!takeMark(piece, place, index > 0, isLast)) take(piece, place);
      }
    }
  }
  return entries;
}

export const isSign = (text: string): boolean => text === "*" || text === "+";

export const isDash = (text: string): boolean => /^[-–—]+$/.test(text);

/** Makes one word of `(five or more)`, if it closes on its line. */
function withAsidesJoined(body: readonly Word[]): readonly Word[] {
  if (!body.some(({ text }) => text.includes("("))) return body;
  const words: Word[] = [];
  let opened = -1;
  for (const word of body) {
    const first = words[opened];
    words.push(word);
    if (word.kind !== "word" || first?.line !== word.line) opened = -1;
    else if (word.text.includes(")")) {
      const parts = words.splice(opened).map(({ text }) => text);
      words.push({ ...first, text: parts.join(" ") });
      opened = -1;
    }
    if (word.kind === "word" && word.text.lastIndexOf("(") > word.text.lastIndexOf(")"))
      opened = words.length - 1;
  }
  return words;
}
