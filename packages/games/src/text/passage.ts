/**
 * How a passage should feel. A `status` repeats figures that a richer screen shows elsewhere. A
 * `verbatim` one is a line of a table or a file, which wrapping would spoil.
 */
export type Tone = "plain" | "heading" | "good" | "bad" | "aside" | "status" | "verbatim";

/** A paragraph of plain text, never markup. */
export interface Passage {
  readonly tone: Tone;
  readonly text: string;
}

/** A passage, plain unless it is given a tone. */
export const say = (text: string, tone: Tone = "plain"): Passage => ({ tone, text });

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Makes a sentence of a clause. */
export const sentence = (clause: string): string =>
  capitalise(/[.?!]"?$/.test(clause) ? clause : `${clause}.`);

export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${count.toLocaleString("en-US")} ${count === 1 ? noun : plural}`;

export { listed } from "@parlor/core/internal";
