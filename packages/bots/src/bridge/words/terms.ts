import { SUITS } from "@parlor/core/bridge";
import type { Range } from "../bidding/hand/picture.ts";
import { SUIT_NAMES } from "../bidding/notation/suit-variables.ts";
import { clausesIn, type Term } from "../bidding/notation/terms.ts";

export type CountTerm = Extract<Term, { kind: "count" }>;

/** A suit's name. A letter that stands for one stays a letter. */
export function suitInWords(word: string): string {
  const suit = SUITS.find((one) => one === word);
  return suit ? SUIT_NAMES[suit] : word;
}

function rangeInWords({ min, max }: Range, isDenied: boolean): string {
  const isOpen = max === Number.POSITIVE_INFINITY;
  const plain = isOpen ? `${min}+` : min === max ? `${min}` : `${min}-${max}`;
  if (!isDenied) return plain;
  if (isOpen) return `fewer than ${min}`;
  return min === 0 ? `more than ${max}` : `other than ${plain}`;
}

/** In a phrase `#` stands for the range and `@` for the suit. A yes or no has the words for no after `|`. */
export function phraseFor(phrase: string, { suit, range, isDenied }: CountTerm): string {
  const [yes = "", no = `it is not so that ${yes}`] = phrase.split("|");
  const isCount = yes.includes("#");
  const isNo = (range?.max === 0) !== isDenied;
  const count = range ? rangeInWords(range, isDenied) : isDenied ? "0" : "1+";
  return (isCount || !isNo ? yes : no)
    .replace(
      /#((?: \w+)?? (?:card|ace|king|trick|point|loser|time|level))s\b/,
      count === "1" ? "#$1" : "$&",
    )
    .replace("#", count)
    .replaceAll("@", suitInWords(suit ?? ""));
}

/** `a, b or c`, with each term in words. */
export const clausesInWords = (
  text: string,
  inWords: (term: Term) => string,
  joint: string,
): string =>
  clausesIn(text)
    .map((terms) => terms.map(inWords).join(" or "))
    .join(joint);
