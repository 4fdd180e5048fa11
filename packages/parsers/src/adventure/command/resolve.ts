import { err, ok, type Result } from "@parlor/core";
import { ANY, entry, NONE, type Slot, type WorldCommand } from "@parlor/core/adventure/internal";
import { definite } from "../names.ts";
import { DIRECTION_WORDS } from "../vocabulary.ts";
import { type CommandContext, thingIn } from "./context.ts";
import { formsOf, isDeterminer, isKnown } from "./lexicon.ts";
import { makesSense, wantsKey, wantsPerson } from "./likely-objects.ts";
import type { PhraseMatch } from "./phrase-matches.ts";
import { type ResolvedList, resolveList } from "./resolve-list.ts";
import { fitting, type OpenSlot } from "./resolve-name.ts";
import { type Sentence, type TokenSpan, wordsIn } from "./tokens.ts";
import type { ParseFailure } from "./understanding.ts";

export interface Resolved {
  readonly command: WorldCommand;
  /** What was assumed, as "the brass key" or "to Maud". */
  readonly guesses: readonly string[];
}

const NOTHING: ResolvedList = { things: [], guessed: [], isList: false };

const just = (ordinal: number): ResolvedList => ({ ...NOTHING, things: [ordinal] });

/** Fills a reading's slots with what is in scope. */
export function resolve(
  context: CommandContext,
  sentence: Sentence,
  reading: PhraseMatch,
): Result<Resolved, ParseFailure> {
  const verb = entry(context.moment.world.verbs, reading.verb);
  const { gap } = reading;
  const isOnlyGap = reading.phrase.every(
    (part) => typeof part !== "string" || part === gap?.slot || reading[part] !== null,
  );
  const assumed = gap && isOnlyGap ? assume({ context, sentence, verb, slot: gap.slot }) : null;

  function fill(slot: Slot, second: number): Result<ResolvedList, ParseFailure> {
    const span = reading[slot];
    if (gap?.slot === slot && assumed !== null) return ok(just(assumed));
    if (!span || verb[slot] === "subject") return ok(NOTHING);
    const open = { context, sentence, verb, slot };
    return verb[slot] === "direction"
      ? resolveDirection(open, span)
      : resolveList(open, span, second);
  }

  // "All" depends on the second object, but a failure of the first is the one to tell first.
  const seconds = fill("second", NONE);
  const [other = NONE] = seconds.ok ? seconds.value.things : [];
  const firsts = fill("first", other);
  if (!firsts.ok && (seconds.ok || !canWait(firsts.error, seconds.error))) return firsts;
  if (!seconds.ok) return seconds;
  if (!firsts.ok) return firsts;
  if (seconds.value.isList) return err({ kind: "oneAtATime" });

  const { things, isList } = firsts.value;
  if (gap && assumed === null)
    return err({ kind: "what", gap, reading, first: things, second: other });
  if (isList && things.length === 0) {
    return err({ kind: "nothingToChoose", verb: reading.verb, second: other });
  }

  const said = verb.second === "subject" && reading.second && wordsIn(sentence, reading.second);
  const second = said ? resolveSubject(context, reading.verb, things[0] ?? NONE, said) : other;
  const name = (thing: number): string => definite(thingIn(context, thing));
  const guesses = [...firsts.value.guessed, ...seconds.value.guessed].map(name);
  if (gap && assumed !== null) guesses.push(`${gap.lead} ${name(assumed)}`.trim());
  return ok({
    command: { kind: "world", verb: reading.verb, firsts: things, second, isList },
    guesses,
  });
}

/** There is no use in asking which, or in looking for a thing, while a later word is wrong. */
const canWait = (earlier: ParseFailure, later: ParseFailure): boolean =>
  earlier.kind === "which" || (earlier.kind === "unseen" && later.kind === "unknownWord");

/** The only person present, or the only key in hand, goes without saying. */
function assume({ context, verb, slot }: OpenSlot): number | null {
  if (!wantsPerson(verb, slot) && !wantsKey(verb, slot)) return null;
  const [only = null, ...others] = context.scope.filter((thing) =>
    makesSense(context, verb, slot, thing),
  );
  return others.length === 0 ? only : null;
}

/** "north east" and "north-east" are one direction. */
export const directionOf = (words: readonly string[]): number | undefined =>
  DIRECTION_WORDS.get(words.filter((word) => !isDeterminer(word)).join(""));

function resolveDirection(
  { context, sentence }: OpenSlot,
  span: TokenSpan,
): Result<ResolvedList, ParseFailure> {
  const words = wordsIn(sentence, span);
  const direction = directionOf(words);
  if (direction !== undefined) return ok(just(direction));
  const things = fitting(context, context.scope, words);
  const isApproach = sentence.tokens[span.from - 1]?.word === "to" && things.length === 1;
  if (isApproach) return err({ kind: "isHere", things });
  const unknown = words.findIndex((word) => !isKnown(context.lexicon, word));
  const isTypo = unknown >= 0 && words.length === 1;
  return err(isTypo ? { kind: "unknownWord", at: span.from } : { kind: "noDirection" });
}

/** The subject that the words mean to this verb and this listener, or `NONE`. */
function resolveSubject(
  context: CommandContext,
  verb: number,
  listener: number,
  typed: readonly string[],
): number {
  const { world } = context.moment;
  const wordsOfSubject = (subject: number): string[] => entry(world.subjects, subject).split(" ");
  const subjects = subjectsFor(context, verb, listener);
  const words = typed.filter((word) => word !== "," && !isDeterminer(word));
  const bare = (subject: number): string[] =>
    wordsOfSubject(subject).filter((one) => !isDeterminer(one));

  const worded = (said: readonly string[]): number | undefined =>
    subjects.find((subject) => bare(subject).join(" ") === said.join(" "));
  const exact = worded(words) ?? worded(withoutHearer(context, words));
  // A password must be right. A person makes what they can of a question.
  const isPerson = listener !== NONE && thingIn(context, listener).isPerson;
  if (exact !== undefined || !isPerson || words.length === 0) return exact ?? NONE;

  const covers = (whole: readonly string[], part: readonly string[]): boolean =>
    part.every((word) => formsOf(word).some((form) => whole.includes(form)));
  const longestFirst = subjects.toSorted((a, b) => bare(b).length - bare(a).length);
  const meant =
    words.join(" ") === "it" ? context.memory.it : fitting(context, context.scope, words);
  const synonyms = meant.flatMap((thing) => thingIn(context, thing).words);
  return (
    longestFirst.find((subject) => covers(words, bare(subject))) ??
    subjects.find((subject) => covers(bare(subject), words)) ??
    longestFirst.find((subject) => covers(synonyms, bare(subject))) ??
    NONE
  );
}

/** "Open sesame to the door" as "open sesame". */
function withoutHearer(context: CommandContext, words: readonly string[]): readonly string[] {
  const at = words.lastIndexOf("to");
  const isAddressed = at > 0 && fitting(context, context.scope, words.slice(at + 1)).length > 0;
  return isAddressed ? words.slice(0, at) : words;
}

function subjectsFor(
  { moment: { world } }: CommandContext,
  verb: number,
  listener: number,
): number[] {
  const { instead, after } = entry(world.verbs, verb);
  const rules = [...instead, ...after].map((rule) => entry(world.rules, rule));
  const subjects = rules
    .flatMap(({ triggers, exceptions }) => [...triggers, ...exceptions])
    .filter((deed) => deed.verb === verb && (deed.first === ANY || deed.first === listener))
    .map(({ second }) => second);
  return [...new Set(subjects)].filter((subject) => subject >= 0);
}
