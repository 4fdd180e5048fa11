import { err, ok, type Result } from "@parlor/core";
import { entry, NONE, type Slot, type WorldCommand } from "@parlor/core/adventure/internal";
import { definite } from "../names.ts";
import { DIRECTION_WORDS } from "../vocabulary.ts";
import { type Context, thingIn } from "./context.ts";
import { isDeterminer, isKnown } from "./lexicon.ts";
import { type Listed, resolveList } from "./lists.ts";
import { type Blank, fitting } from "./naming.ts";
import type { Reading } from "./readings.ts";
import { makesSense, wantsKey, wantsPerson } from "./sense.ts";
import { resolveSubject } from "./subjects.ts";
import { type Sentence, type Span, wordsIn } from "./tokens.ts";
import type { Trouble } from "./trouble.ts";

export interface Resolved {
  readonly command: WorldCommand;
  /** What was assumed, as "the brass key" or "to Maud". */
  readonly guesses: readonly string[];
}

const NOTHING: Listed = { things: [], guessed: [], isList: false };

const just = (ordinal: number): Listed => ({ ...NOTHING, things: [ordinal] });

/** Fills a reading's slots with what is in scope. */
export function resolve(
  context: Context,
  sentence: Sentence,
  reading: Reading,
): Result<Resolved, Trouble> {
  const verb = entry(context.moment.world.verbs, reading.verb);
  const { gap } = reading;
  const isOnlyGap = reading.phrase.every(
    (part) => typeof part !== "string" || part === gap?.slot || reading[part] !== null,
  );
  const assumed = gap && isOnlyGap ? assume({ context, sentence, verb, slot: gap.slot }) : null;

  function fill(slot: Slot, second: number): Result<Listed, Trouble> {
    const span = reading[slot];
    if (gap?.slot === slot && assumed !== null) return ok(just(assumed));
    if (!span || verb[slot] === "subject") return ok(NOTHING);
    const blank = { context, sentence, verb, slot };
    return verb[slot] === "direction"
      ? resolveDirection(blank, span)
      : resolveList(blank, span, second);
  }

  // "All" depends on the second object, but a trouble with the first is the one to tell first.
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
const canWait = (earlier: Trouble, later: Trouble): boolean =>
  earlier.kind === "which" || (earlier.kind === "unseen" && later.kind === "unknownWord");

/** The only person present, or the only key in hand, goes without saying. */
function assume({ context, verb, slot }: Blank): number | null {
  if (!wantsPerson(verb, slot) && !wantsKey(verb, slot)) return null;
  const [only = null, ...others] = context.scope.filter((thing) =>
    makesSense(context, verb, slot, thing),
  );
  return others.length === 0 ? only : null;
}

/** "north east" and "north-east" are one direction. */
export const directionOf = (words: readonly string[]): number | undefined =>
  DIRECTION_WORDS.get(words.filter((word) => !isDeterminer(word)).join(""));

function resolveDirection({ context, sentence }: Blank, span: Span): Result<Listed, Trouble> {
  const words = wordsIn(sentence, span);
  const direction = directionOf(words);
  if (direction !== undefined) return ok(just(direction));
  const things = fitting(context, context.scope, words);
  const isApproach = sentence.tokens[span.from - 1]?.word === "to" && things.length === 1;
  if (isApproach) return err({ kind: "isHere", things });
  const unknown = words.findIndex((word) => !isKnown(context.lexicon, word));
  const isSlip = unknown >= 0 && words.length === 1;
  return err(isSlip ? { kind: "unknownWord", at: span.from } : { kind: "noDirection" });
}
