import {
  type Auction,
  bidOf,
  type Call,
  isBid,
  levelOf,
  type Strain,
  strainOf,
} from "@parlor/core/bridge";
import { LEVELS, outranks, refusalOfCall } from "@parlor/core/bridge/internal";
import { memo } from "../memo.ts";
import type { Meaning } from "../types.ts";
import { type Binding, bind, suitFor, UNBOUND } from "./suit-variables.ts";

// An auction is written `1NT - 2C -`, with every seat's call and `-` for a pass. It ends with the
// call on the right. `*` is any call, `?x` a bid in x at any level, `2?` any bid at that level, `a|b`
// either, `[Stayman]` a call by the rule of that name, and `...` at the start any earlier calls.

/** Each call, as its alternatives. */
export interface AuctionPattern {
  readonly isOpenEnded: boolean;
  readonly calls: readonly (readonly string[])[];
}

export function patternOf(text: string): AuctionPattern {
  const words: readonly string[] = text.match(/(?:\[[^\]]*\]|[^\s[])+/g) ?? [];
  const isOpenEnded = words[0] === "...";
  return { isOpenEnded, calls: words.slice(Number(isOpenEnded)).map((word) => word.split("|")) };
}

const partsOf = memo((word: string): { spelling: string; rule: string | undefined } => {
  const [, spelling = "", rule] = /^([^[]*)(?:\[(.*)\])?$/.exec(word) ?? [];
  return { spelling, rule };
});

/** The suits that its letters stand for, if it fits. `meanings` start at the opening bid. */
export function matchPattern(
  { isOpenEnded, calls }: AuctionPattern,
  meanings: readonly Meaning[],
): Binding | null {
  const skipped = meanings.length - calls.length;
  if (skipped < 0 || (skipped > 0 && !isOpenEnded)) return null;
  let binding: Binding = UNBOUND;
  for (const [at, alternatives] of calls.entries()) {
    const meaning = meanings[skipped + at];
    const soFar: Binding = binding;
    const next =
      meaning && alternatives.map((word) => matchCall(word, meaning, soFar)).find(Boolean);
    if (!next) return null;
    binding = next;
  }
  return binding;
}

function matchCall(word: string, { call, name }: Meaning, binding: Binding): Binding | null {
  const { spelling, rule } = partsOf(word);
  if (rule !== undefined && rule !== name) return null;
  if (spelling === "" || spelling === "*") return binding;
  if (!isBid(call)) return (spelling === "-" ? "P" : spelling) === call ? binding : null;

  const [level, strain] = [spelling.charAt(0), spelling.slice(1)];
  if (level !== "?" && level !== String(levelOf(call))) return null;
  const bid = strainOf(call);
  if (strain === "?" || strain === bid) return binding;
  return bid === "NT" || strain === "NT" ? null : bind(strain, bid, binding);
}

const stepsOf = memo((word: string): { level: string; letters: string } => {
  const [, level = "", letters = ""] = /^(\d|_|\^+)(.+)$/.exec(word) ?? [];
  return { level, letters };
});

/** The legal call that `4M`, `_x`, `^x` or `^^x` comes to, if there is one. */
export function callFor(word: string, binding: Binding, auction: Auction): Call | null {
  if (word === "P" || word === "X" || word === "XX")
    return refusalOfCall(auction, word) ? null : word;
  const { level, letters } = stepsOf(word);
  const strain: Strain = letters === "NT" ? "NT" : suitFor(letters, binding);
  const cheapest = cheapestLevel(auction, strain);
  const jumps = level === "_" ? 0 : level.length;
  const wanted = LEVELS[(Number(level) || cheapest + jumps) - 1];
  return wanted && wanted >= cheapest ? bidOf(wanted, strain) : null;
}

/** Eight, if the strain can no longer be bid. */
function cheapestLevel(auction: Auction, strain: Strain): number {
  const standing = auction.calls.findLast(isBid);
  if (!standing) return 1;
  const level = levelOf(standing);
  return outranks(bidOf(level, strain), standing) ? level : level + 1;
}
