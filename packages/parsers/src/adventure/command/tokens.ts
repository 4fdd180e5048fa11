import { tidy } from "../../words.ts";
import { plain } from "../vocabulary.ts";

export interface CommandToken {
  /** As the lexicon knows it. */
  readonly word: string;
  readonly start: number;
  readonly end: number;
}

/** One command, tidied, and its words. A comma is a word. */
export interface Sentence {
  readonly text: string;
  readonly tokens: readonly CommandToken[];
}

/** Tokens from `from` up to, but not including, `to`. */
export interface TokenSpan {
  readonly from: number;
  readonly to: number;
}

export function sentenceOf(command: string): Sentence {
  const text = tidy(command);
  const found = [...text.matchAll(/[\p{L}\p{M}\p{N}][\p{L}\p{M}\p{N}']*|[,&]/gu)];
  const tokens = found.map(({ 0: raw, index }) => ({
    word: raw === "&" ? "and" : plain(raw),
    start: index,
    end: index + raw.length,
  }));
  return { text, tokens };
}

export const wordsIn = ({ tokens }: Sentence, { from, to }: TokenSpan): string[] =>
  tokens.slice(from, to).map(({ word }) => word);

export const textBefore = ({ text, tokens }: Sentence, token: number): string =>
  text.slice(0, tokens[token]?.start).trim();

export const textFrom = ({ text, tokens }: Sentence, token: number): string =>
  text.slice(tokens[token]?.start ?? text.length);

export const isSeparator = (word: string): boolean => word === "," || word === "and";

export const spaced = (...parts: readonly string[]): string =>
  parts.filter((part) => part !== "").join(" ");
