import { RANKS, type Vulnerability } from "@parlor/core/bridge";
import type { Count, Scale } from "../script.ts";
import { COMPARISONS } from "./comparisons.ts";
import { isNumber, mistakeAt, notThe, type Tokens } from "./tokens.ts";
import { USUAL_SCALES } from "./vocabulary.ts";

const MOST_POINTS = 1_000_000;

const VULNERABILITY_WORDS: ReadonlyMap<string, Vulnerability> = new Map([
  ["none", "None"],
  ["ns", "NS"],
  ["ew", "EW"],
  ["all", "All"],
  ["both", "All"],
]);

export const readVulnerability = (tokens: Tokens): Vulnerability =>
  tokens.oneOf(VULNERABILITY_WORDS, "none, NS, EW or all");

const startsCondition = (tokens: Tokens): boolean =>
  COMPARISONS.some((operator) => operator === tokens.peek(1).key);

export function readScale(tokens: Tokens): Scale {
  const scale: number[] = [];
  const isNext = (): boolean =>
    tokens.peek().key === "-" || (isNumber(tokens.peek()) && !startsCondition(tokens));
  while ((scale.length > 0 && tokens.skip(",")) || isNext()) {
    if (scale.length === RANKS.length)
      throw mistakeAt(tokens.peek(), "13 numbers at most", "a count has one number for each rank");
    scale.push(tokens.wholeNumber(-MOST_POINTS, MOST_POINTS));
  }
  return scale;
}

/**
 * The manual has `altcount N` set `ptN`. Debian's build numbers `hcp` and `controls` first, and only
 * a script that was written for it can go past 9.
 */
export function scalesOf(counts: ReadonlyMap<number | "hcp", Scale>): Record<Count, Scale> {
  const before: readonly Count[] = counts.has(10) || counts.has(11) ? ["hcp", "controls"] : [];
  const scales = { ...USUAL_SCALES };
  for (const [count, scale] of counts)
    scales[count === "hcp" ? count : (before[count] ?? `pt${count - before.length}`)] = scale;
  return scales;
}

/** As in `dealer`, 0 leaves the number unsaid. */
export function readDealCount(tokens: Tokens): number | null {
  const count = tokens.wholeNumber(0, Number.MAX_SAFE_INTEGER);
  const { key } = tokens.peek();
  // Otherwise `produce 10 000` would be ten deals and a condition that is never met.
  const isSplit = [",", "."].includes(key) || (/^\d{3}$/.test(key) && !startsCondition(tokens));
  if (!isSplit) return count || null;
  throw mistakeAt(tokens.peek(), "a command", "write the number as digits alone, such as 10000");
}

/** As in Dealer V2, 0 asks for a fresh seed. */
export function readSeed(tokens: Tokens): string | null {
  const token = tokens.next();
  if (!isNumber(token)) throw notThe("a number", token);
  return token.key.replace(/^0+/, "") || null;
}

export function readTitle(tokens: Tokens): string {
  const token = tokens.next();
  if (token.kind !== "string") throw notThe("a title in quotation marks", token);
  return token.text.replace(/\s+/g, " ").trim();
}
