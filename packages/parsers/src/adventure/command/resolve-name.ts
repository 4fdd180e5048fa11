import { err, ok, type Result } from "@parlor/core";
import { inside, placeOf, type Slot, type Verb } from "@parlor/core/adventure/internal";
import { DIRECTION_WORDS, wordsOf } from "../vocabulary.ts";
import { type CommandContext, thingIn } from "./context.ts";
import { formsOf, isDeterminer, isKnown, PRONOUNS, SELF_WORDS, singularsOf } from "./lexicon.ts";
import { makesSense } from "./likely-objects.ts";
import { type Sentence, type TokenSpan, wordsIn } from "./tokens.ts";
import type { ParseFailure } from "./understanding.ts";

/** A slot of a command that is being filled. */
export interface OpenSlot {
  readonly context: CommandContext;
  readonly sentence: Sentence;
  readonly verb: Verb;
  readonly slot: Slot;
}

export interface ResolvedName {
  readonly things: readonly number[];
  /** The things that the parser chose over others that the words also fit. */
  readonly guessed: readonly number[];
}

const LINKS = new Set(["of", "and", "in", "on", "with", "to"]);
const PLACES = new Set(["in", "inside", "on"]);

/** The things that have every one of these words: as typed if any do, or else in another number. */
export function fitting(
  context: CommandContext,
  among: readonly number[],
  typed: readonly string[],
): number[] {
  const words = typed.filter((word, at) => !isDeterminer(word) || at === typed.length - 1);
  if (words.every((word) => LINKS.has(word))) return [];
  const having = (forms: (word: string) => string[]): number[] =>
    among.filter((thing) => {
      const known = thingIn(context, thing).words;
      return words.every((word) => word === "of" || forms(word).some((one) => known.includes(one)));
    });
  const exactly = having((word) => [word]);
  return exactly.length > 0 ? exactly : having(formsOf);
}

/** The things that fit "the apple on the desk". */
function fittingByPlace(context: CommandContext, words: readonly string[]): number[] {
  const { moment, scope } = context;
  const at = words.findIndex((word) => PLACES.has(word));
  if (at < 1) return [];
  const places = fitting(context, scope, words.slice(at + 1)).map((holder) =>
    inside(moment.world, holder),
  );
  const there = scope.filter((thing) => places.includes(placeOf(moment, thing)));
  return fitting(context, there, words.slice(0, at));
}

/** Finds what one name means. With `isEvery`, as in "all the keys", it means all that it fits. */
export function resolveName(
  open: OpenSlot,
  span: TokenSpan,
  isEvery: boolean,
): Result<ResolvedName, ParseFailure> {
  const { context, sentence, verb, slot } = open;
  const words = wordsIn(sentence, span);
  const byName = fitting(context, context.scope, words);
  const candidates = byName.length > 0 ? byName : fittingByPlace(context, words);
  if (candidates.length === 0) return resolveOther(open, span);

  const sensible = narrowed(candidates, (thing) => makesSense(context, verb, slot, thing));
  if (isEvery) return ok({ things: candidates, guessed: [] });
  if (slot === "first" && isPlural(context, candidates, words)) {
    return ok({ things: sensible, guessed: [] });
  }
  return choose(open, span, candidates);
}

function isPlural(
  context: CommandContext,
  candidates: readonly number[],
  words: readonly string[],
): boolean {
  const noun = words.find((_, at) => PLACES.has(words[at + 1] ?? "")) ?? words.at(-1) ?? "";
  const isOwnWord = candidates.some((thing) => thingIn(context, thing).words.includes(noun));
  return !isOwnWord && singularsOf(noun).length > 0;
}

/** Those that are preferred, unless none is. */
function narrowed(
  things: readonly number[],
  isPreferred: (thing: number) => boolean,
): readonly number[] {
  const preferred = things.filter(isPreferred);
  return preferred.length > 0 ? preferred : things;
}

function choose(
  open: OpenSlot,
  span: TokenSpan,
  candidates: readonly number[],
): Result<ResolvedName, ParseFailure> {
  const { context, sentence, verb, slot } = open;
  const words = wordsIn(sentence, span).filter((word) => !isDeterminer(word));
  const nameOf = (thing: number): string => wordsOf(thingIn(context, thing).name).join(" ");
  // In "key ring" the word "key" only qualifies; in "key of the shed" it is the noun.
  const onlyQualifies = (thing: number): boolean =>
    (nameOf(thing).split(" of ")[0] ?? "")
      .split(" ")
      .slice(0, -1)
      .includes(words.at(-1) ?? "");

  const named = narrowed(candidates, (thing) => nameOf(thing) === words.join(" "));
  const sensible = narrowed(named, (thing) => makesSense(context, verb, slot, thing));
  const isNoun = candidates.some((thing) => !onlyQualifies(thing));
  const best = isNoun ? narrowed(sensible, (thing) => !onlyQualifies(thing)) : sensible;

  // Things of one name cannot be told apart, so the first of them stands for all.
  const byName = new Map(best.toReversed().map((thing) => [nameOf(thing), thing]));
  const choices = [...byName.values()].sort((a, b) => a - b);
  if (choices.length > 1) return err({ kind: "which", span, choices });
  const wasGuessed = new Set(named.map(nameOf)).size > 1;
  return ok({ things: choices, guessed: wasGuessed ? choices : [] });
}

/** A pronoun, or else the reason why the words name nothing. */
function resolveOther(
  { context, sentence, verb }: OpenSlot,
  span: TokenSpan,
): Result<ResolvedName, ParseFailure> {
  const words = wordsIn(sentence, span);
  const whole = words.join(" ");
  const pronoun =
    whole === "that" || whole === "this" ? "it" : PRONOUNS.find((one) => one === whole);
  if (pronoun) {
    const meant = context.memory[pronoun];
    const things = meant.filter((thing) => context.scope.includes(thing));
    if (things.length > 0) return ok({ things, guessed: [] });
    return err(
      meant.length > 0 ? { kind: "gone", pronoun, things: meant } : { kind: "unset", pronoun },
    );
  }
  if (SELF_WORDS.has(whole)) return err({ kind: "self" });
  if (DIRECTION_WORDS.has(whole) && verb.action === "examine") {
    return err({ kind: "isDirection", word: whole });
  }
  if (words.every(isDeterminer)) return err({ kind: "dangling", word: words.at(-1) ?? "" });
  const unknown = words.findIndex((word) => !isKnown(context.lexicon, word));
  return err(
    unknown < 0 ? { kind: "unseen", span } : { kind: "unknownWord", at: span.from + unknown },
  );
}
