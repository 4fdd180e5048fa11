import { err, ok, type Result } from "@parlor/core";
import { thingIn } from "./context.ts";
import { ALL_WORDS, EXCEPT_WORDS } from "./lexicon.ts";
import { allFor, makesSense } from "./likely-objects.ts";
import { fitting, type OpenSlot, type ResolvedName, resolveName } from "./resolve-name.ts";
import { isSeparator, type TokenSpan, wordsIn } from "./tokens.ts";
import type { ParseFailure } from "./understanding.ts";

const NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

export interface ResolvedList extends ResolvedName {
  /** Whether the words could have meant several things, however many they came to. */
  readonly isList: boolean;
}

/** Reads "lamp, key and rope" or "all except the lamp". `second` is the command's other object. */
export function resolveList(
  open: OpenSlot,
  span: TokenSpan,
  second: number,
): Result<ResolvedList, ParseFailure> {
  const words = wordsIn(open.sentence, span);
  const turn = words.findIndex((word, at) => at > 0 && EXCEPT_WORDS.has(word));
  if (turn < 0 || isOneName(open, span)) return gather(open, span, second, false);

  const wanted = gather(open, { from: span.from, to: span.from + turn }, second, false);
  if (!wanted.ok) return wanted;
  const from = span.from + turn + (words[turn + 1] === "for" ? 2 : 1);
  const unwanted = gather(open, { from, to: span.to }, second, true);
  if (!unwanted.ok) return unwanted;
  const things = wanted.value.things.filter((thing) => !unwanted.value.things.includes(thing));
  return ok({ ...wanted.value, things, isList: true });
}

/** As "salt and pepper" may be. */
const isOneName = ({ context, sentence }: OpenSlot, span: TokenSpan): boolean =>
  fitting(context, context.scope, wordsIn(sentence, span)).length > 0;

function gather(
  open: OpenSlot,
  span: TokenSpan,
  second: number,
  isEvery: boolean,
): Result<ResolvedList, ParseFailure> {
  const items = isOneName(open, span) ? [span] : itemsOf(open, span);
  const last = open.sentence.tokens[span.to - 1]?.word ?? "";
  if (items.length === 0 || last === "and") return err({ kind: "dangling", word: last });

  const things = new Set<number>();
  const guessed: number[] = [];
  let hasAll = false;
  for (const item of items) {
    const isAll = ALL_WORDS.has(wordsIn(open.sentence, item)[0] ?? "") && !isOneName(open, item);
    const named = isAll ? resolveAll(open, item, second) : resolveSome(open, item, isEvery);
    if (!named.ok) return named;
    for (const thing of named.value.things) things.add(thing);
    guessed.push(...named.value.guessed);
    hasAll ||= isAll;
  }
  return ok({ things: [...things], guessed, isList: hasAll || things.size > 1 });
}

function itemsOf({ sentence }: OpenSlot, span: TokenSpan): TokenSpan[] {
  const items: TokenSpan[] = [];
  let from = span.from;
  for (let at = span.from; at <= span.to; at++) {
    if (at < span.to && !isSeparator(sentence.tokens[at]?.word ?? "")) continue;
    if (at > from) items.push({ from, to: at });
    from = at + 1;
  }
  return items;
}

/** A name, or "two coins". */
function resolveSome(
  open: OpenSlot,
  span: TokenSpan,
  isEvery: boolean,
): Result<ResolvedName, ParseFailure> {
  const { context, sentence, verb, slot } = open;
  const [number = "", ...name] = wordsIn(sentence, span);
  const count = /^\d+$/.test(number) ? Number(number) : NUMBERS.indexOf(number) + 1;
  if (count === 0 || name.length === 0 || isOneName(open, span)) {
    return resolveName(open, span, isEvery);
  }
  const named = resolveName(open, { from: span.from + 1, to: span.to }, true);
  if (!named.ok) return named;
  const sensible = named.value.things.filter((thing) => makesSense(context, verb, slot, thing));
  const things = (sensible.length > 0 ? sensible : named.value.things).slice(0, count);
  if (things.length < count) return err({ kind: "tooFew" });
  // A list names its things as it goes, so only a single choice needs announcing.
  const names = new Set(named.value.things.map((thing) => thingIn(context, thing).name));
  return ok({ things, guessed: count === 1 && names.size > 1 ? things : [] });
}

/** "all", or "all the keys". */
function resolveAll(
  open: OpenSlot,
  { from, to }: TokenSpan,
  second: number,
): Result<ResolvedName, ParseFailure> {
  const { context, sentence, verb, slot } = open;
  if (to === from + 1) {
    const things = slot === "first" ? allFor(context, verb, second) : null;
    return things ? ok({ things, guessed: [] }) : err({ kind: "oneAtATime" });
  }
  const hasOf = sentence.tokens[from + 1]?.word === "of" && to > from + 2;
  const named = resolveName(open, { from: from + (hasOf ? 2 : 1), to }, true);
  if (!named.ok) return named;
  const sensible = named.value.things.filter((thing) => makesSense(context, verb, slot, thing));
  return sensible.length > 0 ? ok({ things: sensible, guessed: [] }) : named;
}
