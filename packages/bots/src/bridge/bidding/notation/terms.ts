import type { Range } from "../hand/picture.ts";
import { isSuitWord } from "./suit-variables.ts";

/** One term of a condition or a promise, such as `not 5+ good x` or `x > y`. */
export type Term = { readonly isDenied: boolean } & (
  | {
      readonly kind: "comparison";
      readonly greater: string;
      readonly lesser: string;
      readonly isStrict: boolean;
    }
  | {
      readonly kind: "count";
      /** Its words, with `@` for the suit. */
      readonly subject: string;
      readonly suit: string | null;
      readonly range: Range | null;
    }
);

/** `5`, `5+` or `5-7`. */
function rangeOf(word: string): Range | null {
  const [, min, plus, max] = /^([\d.]+)(?:(\+)|-([\d.]+))?$/.exec(word) ?? [];
  return min === undefined
    ? null
    : { min: Number(min), max: plus ? Number.POSITIVE_INFINITY : Number(max ?? min) };
}

function termOf(words: readonly string[], isDenied = false): Term {
  const [first = "", second, third = ""] = words;
  if (first === "not") return termOf(words.slice(1), !isDenied);
  if (second === ">" || second === ">=")
    return {
      kind: "comparison",
      isDenied,
      greater: first,
      lesser: third,
      isStrict: second === ">",
    };
  const range = rangeOf(first);
  const rest = range ? words.slice(1) : words;
  const suit = rest.find(isSuitWord) ?? null;
  const subject = rest.map((word) => (word === suit ? "@" : word)).join(" ");
  return { kind: "count", isDenied, subject, suit, range };
}

/** Reads `a, b or c`: every clause must hold, by any one of its terms. */
export const clausesIn = (text: string): Term[][] =>
  text
    .split(",")
    .map((clause) => clause.split(" or ").map((term) => termOf(term.trim().split(/\s+/))));
