import { isBid, levelOf, strainOf } from "@parlor/core/bridge";
import type { Reading } from "../auction/types.ts";
import { highCardsIn } from "../hand/picture.ts";
import { type Binding, bind, UNBOUND } from "./suit-variables.ts";

// An auction is written `1NT - 2C -`, with every seat's call and `-` for a pass. It ends with the
// call on the right. `*` is any call, `?x` a bid in x at any level, `2?` any bid at that level, `a|b`
// either, `[Stayman]` a call by the rule of that name or id, `X(takeout)` a call of that kind, and
// `...` at the start any earlier calls.

const STRONG = 14;

/** What a call can be known as, whichever system it belongs to. */
const KINDS: Readonly<Record<string, (reading: Reading) => boolean>> = {
  natural: ({ call, isArtificial }) => isBid(call) && !isArtificial,
  artificial: ({ isArtificial }) => isArtificial,
  takeout: ({ force }) => force === "takeout",
  penalty: ({ call, force, isArtificial }) => call === "X" && !force && !isArtificial,
  forcing: ({ force }) => force === "round" || force === "game",
  strong: ({ picture }) => highCardsIn(picture).min >= STRONG,
  weak: ({ picture }) => highCardsIn(picture).min < STRONG && highCardsIn(picture).max <= STRONG,
};

export interface CallPattern {
  /** Such as `2C`, `?x` or `P`; `*` for any call. */
  readonly spelling: string;
  /** The name or id of a rule. */
  readonly rule: string | null;
  readonly kinds: readonly string[];
  /** The suits that the letters stand for, if the call fits. */
  match(reading: Reading, binding: Binding): Binding | null;
}

/** Each call, as its alternatives. */
export interface AuctionPattern {
  readonly isOpenEnded: boolean;
  readonly calls: readonly (readonly CallPattern[])[];
}

export function patternOf(text: string): AuctionPattern {
  const words: readonly string[] = text.match(/(?:\[[^\]]*\]|[^\s[])+/g) ?? [];
  const isOpenEnded = words[0] === "...";
  const calls = words.slice(Number(isOpenEnded)).map((word) => word.split("|").map(callPatternOf));
  return { isOpenEnded, calls };
}

function callPatternOf(word: string): CallPattern {
  const [, written = "", bracketed = "", rule = null] =
    /^([^[(]*)((?:\(\w+\))*)(?:\[(.*)\])?$/.exec(word) ?? [];
  const spelling = written === "-" ? "P" : written || "*";
  const kinds: readonly string[] = bracketed.match(/\w+/g) ?? [];
  const tests = kinds.map((kind) => {
    const test = KINDS[kind];
    if (!test) throw new Error(`The system expects "${word}", but no call is "${kind}"`);
    return test;
  });
  const [level, strain] = [Number(spelling.charAt(0)), spelling.slice(1)];
  const isForBid = level > 0 || spelling.startsWith("?");

  function match(reading: Reading, binding: Binding): Binding | null {
    const { call } = reading;
    if (rule !== null && rule !== reading.name && rule !== reading.id) return null;
    if (!isForBid && spelling !== "*" && spelling !== call) return null;
    if (tests.length > 0 && !tests.every((test) => test(reading))) return null;
    if (!isForBid) return binding;
    if (!isBid(call) || (level > 0 && level !== levelOf(call))) return null;
    const bid = strainOf(call);
    if (strain === "?" || strain === bid) return binding;
    return bid === "NT" || strain === "NT" ? null : bind(strain, bid, binding);
  }

  return { spelling, rule, kinds, match };
}

/** Whether it could fit so many calls, counted from the opening bid. */
export const fitsLength = ({ isOpenEnded, calls }: AuctionPattern, length: number): boolean =>
  isOpenEnded ? calls.length <= length : calls.length === length;

/** The suits that its letters stand for, if it fits the last of these calls. */
export function matchPattern(
  { calls }: AuctionPattern,
  readings: readonly Reading[],
): Binding | null {
  let binding: Binding = UNBOUND;
  let at = readings.length - calls.length;
  for (const alternatives of calls) {
    const reading = readings[at++];
    let next: Binding | null = null;
    for (const alternative of alternatives)
      next ??= reading ? alternative.match(reading, binding) : null;
    if (!next) return null;
    binding = next;
  }
  return binding;
}
