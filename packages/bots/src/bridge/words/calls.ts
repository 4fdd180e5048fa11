import { SUIT_SYMBOLS } from "@parlor/core/bridge/internal";
import { type CallPattern, patternOf } from "../bidding/notation/auction-patterns.ts";
import { suitInWords } from "./terms.ts";

const SYMBOLS: Readonly<Record<string, string>> = SUIT_SYMBOLS;

const PLAIN_CALLS: Readonly<Record<string, string>> = {
  P: "Pass",
  X: "Double",
  XX: "Redouble",
  "*": "any call",
  "??": "any bid",
};

const STEPS: Readonly<Record<string, string>> = {
  _: "the cheapest bid in",
  "^": "a jump in",
  "^^": "a double jump in",
  "^^^": "a triple jump in",
  "?": "any bid in",
};

function spellingInWords(spelling: string): string {
  const plain = PLAIN_CALLS[spelling];
  if (plain) return plain;
  const [, level = "", strain = ""] = /^(\^+|.)(.*)$/.exec(spelling) ?? [];
  if (strain === "?") return `any ${level}-level bid`;
  const step = STEPS[level];
  return step
    ? `${step} ${strain === "NT" ? "notrump" : suitInWords(strain)}`
    : level + (SYMBOLS[strain] ?? strain);
}

/** A rule's `call`. */
export const callInWords = (text: string): string =>
  text.split("|").map(spellingInWords).join(" or ");

/** `names` has the name of the rule with each id. */
function patternInWords(
  { spelling, rule, kinds }: CallPattern,
  names: ReadonlyMap<string, string>,
): string {
  const name = rule && `“${names.get(rule) ?? rule}”`;
  const call = spelling === "*" && name ? null : spellingInWords(spelling);
  return [call, name, kinds.length > 0 && `[${kinds.join(", ")}]`].filter(Boolean).join(" ");
}

/** A section's `after`. The other side's calls are in brackets. */
export function auctionInWords(text: string, names: ReadonlyMap<string, string>): string {
  const { isOpenEnded, calls } = patternOf(text);
  const shown = calls.map((alternatives, at) => {
    const call = [...new Set(alternatives.map((one) => patternInWords(one, names)))].join(" or ");
    return (calls.length - at) % 2 === 1 ? `(${call})` : call;
  });
  if (shown.length === 0) return isOpenEnded ? "any auction" : "no bid yet";
  return [...(isOpenEnded ? ["…"] : []), ...shown].join(" – ");
}
