import { SUITS } from "@parlor/core/bridge";
import { SUIT_NAMES } from "@parlor/core/bridge/internal";
import type { Range } from "../bidding/hand/picture.ts";
import { clausesIn, type Term } from "../bidding/notation/terms.ts";
import { SHAPE_IDIOMS } from "../bidding/notation/wording.ts";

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

/** What a player would say in place of a bare count. */
const IDIOMS: readonly (readonly [RegExp, string])[] = [
  ...SHAPE_IDIOMS,
  [/^a longest suit of 0-(\d+)$/, "no suit of more than $1 cards"],
  [/^a second suit of 0-(\d+)$/, "no second suit of more than $1 cards"],
  [/^(a \w+ suit of [\d+-]+)$/, "$1 cards"],
  [/^0 of /, "none of "],
  [/^0 /, "no "],
  [/ skips 0 levels$/, " is no jump"],
  [/ skips 1 level$/, " is a single jump"],
  [/ skips 1\+ levels$/, " is a jump"],
  [/ 1 time$/, " once"],
  [/ 2 times$/, " twice"],
  [/ 0-1 times$/, " at most once"],
  [/ 0-2 times$/, " at most twice"],
  [/ 1\+ times$/, ""],
  [/ 2\+ times$/, " at least twice"],
  [/^I have (bid .*) 0 times$/, "I have not $1"],
  [/^partner has (bid .*) 0 times$/, "partner has not $1"],
  [/ (is|come to) 0-(\d+)/, " $1 at most $2"],
  [/ (is|come to) (\d+)\+/, " $1 at least $2"],
  [/ is other than /, " is not "],
];

/** In a phrase `#` stands for the range and `@` for the suit. A yes or no has the words for no after `|`. */
export function phraseFor(phrase: string, { suit, range, isDenied }: CountTerm): string {
  const [yes = "", no = `it is not so that ${yes}`] = phrase.split("|");
  const isCount = yes.includes("#");
  const isNo = (range?.max === 0) !== isDenied;
  const count = range ? rangeInWords(range, isDenied) : isDenied ? "0" : "1+";
  const words = (isCount || !isNo ? yes : no)
    .replace(
      /#((?: \w+)?? (?:card|ace|king|trick|point|loser|time|level))s\b/,
      count === "1" ? "#$1" : "$&",
    )
    .replace("#", count)
    .replaceAll("@", suitInWords(suit ?? ""));
  return IDIOMS.reduce((text, [plain, idiom]) => text.replace(plain, idiom), words);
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
