import { tidy } from "../../../words.ts";

// YAML as the compiler sees it: every value is text until it is asked to be something else.

/** Offsets into the source. */
export interface SourceSpan {
  readonly at: number;
  readonly end: number;
}

export interface Scalar extends SourceSpan {
  readonly kind: "scalar";
  readonly text: string;
  /** Neither in quotes nor in a block, and so open to being cut short by YAML's punctuation. */
  readonly isPlain: boolean;
}

export interface MappingEntry {
  readonly key: Scalar;
  /** `null` where there is not even a colon, as for `b` in `{ a: 1, b }`. */
  readonly value: Node | null;
}

export interface Mapping extends SourceSpan {
  readonly kind: "mapping";
  readonly entries: readonly MappingEntry[];
}

interface List extends SourceSpan {
  readonly kind: "list";
  readonly items: readonly Node[];
}

/** A value whose mistake has been reported. Nothing more is said about it. */
interface Broken extends SourceSpan {
  readonly kind: "broken";
}

export type Node = Scalar | Mapping | List | Broken;

/** Under one heading; and of things, with every room's scenery. */
export const MOST_NAMES = 100_000;

export const MAX_DEPTH = 64;
export const TOO_DEEP: string = `this is nested more than ${MAX_DEPTH} deep`;

export const isBlank = (node: Node): boolean =>
  node.kind === "scalar" && node.isPlain && node.text === "";

/** A word processor's quotes, where YAML's own were meant. */
export const unquoted = (text: string): string => text.trim().replace(/^[“„‘]([^“”]*)[”“’]$/, "$1");

/** What two spellings of one name have in common. */
export const nameOf = (text: string): string =>
  /^[a-z]+$/.test(text) ? text : tidy(unquoted(text));

/** A part of a scalar, to be read or blamed by itself. */
export const partOf = (scalar: Scalar, text: string): Scalar => ({ ...scalar, text });

export function splitAtCommas(scalar: Scalar): Scalar[] {
  if (!scalar.text.includes(",")) return [scalar];
  const parts = unquoted(scalar.text).split(",");
  const kept = parts.map((part) => part.trim()).filter((part) => part !== "");
  return kept.length > 0 ? kept.map((part) => partOf(scalar, part)) : [scalar];
}
