import { ANY, type Deed } from "@parlor/core/adventure/internal";
import { DIRECTION_WORDS, plain, wordsOf } from "../../vocabulary.ts";
import { oneOf, quoted } from "../diagnostics.ts";
import type { RoomDraft, ThingDraft, WorldDraft } from "../draft.ts";
import { isPerson } from "../objects/traits.ts";
import { nameOf, partOf, type Scalar, unquoted } from "../yaml/tree.ts";
import { type Grammar, isSlot, type PatternMatch } from "./grammar.ts";
import { MOST_WORDS } from "./verbs.ts";

const ANYTHING = "anything";

const wordsIn = (command: Scalar): string[] => unquoted(command.text).split(/\s+/);

/** Those that score highest. */
function best<Item>(items: readonly Item[], score: (item: Item) => number): Item[] {
  const scores = items.map(score);
  const top = scores.reduce((one, other) => Math.max(one, other), -Infinity);
  return items.filter((_, index) => scores[index] === top);
}

export function readSubject(draft: WorldDraft, scalar: Scalar): number | null {
  const subject = wordsOf(scalar.text).join(" ");
  if (subject === "") return draft.read.wrong(scalar, "words that a player could type");
  if (!draft.subjects.has(subject)) draft.subjects.set(subject, draft.subjects.size);
  return draft.subjects.get(subject) ?? null;
}

/** A command as a rule writes it. `room` is the one whose reply it is. */
export function readTrigger(
  draft: WorldDraft,
  grammar: Grammar,
  command: Scalar,
  room?: RoomDraft,
): Deed | null {
  const written = wordsIn(command);
  if (written.length > MOST_WORDS) return draft.read.wrong(command, "a shorter command");
  const words = written.map(plain);
  if (words.join(" ") === ANYTHING) return { verb: ANY, first: ANY, second: ANY };
  const fits = grammar.fits(words);
  const direction = DIRECTION_WORDS.get(words.join(" "));
  if (direction !== undefined && fits.length === 0) {
    return { verb: grammar.ordinalOf("go"), first: direction, second: ANY };
  }
  const textOf = (from: number, to: number): string => written.slice(from, to).join(" ");
  const unknownWords = ({ pattern, spans }: PatternMatch): number =>
    spans.reduce((sum, [slot, from, to]) => {
      return isKnown(draft, pattern.verb[slot], textOf(from, to)) ? sum : sum + to - from;
    }, 0);
  const fit = choose(
    draft,
    grammar,
    command,
    best(fits, (each) => -unknownWords(each)),
  );
  if (!fit) return null;
  const deed = { verb: fit.pattern.ordinal, first: ANY, second: ANY };
  for (const [slot, from, to] of fit.spans) {
    const part = partOf(command, textOf(from, to));
    deed[slot] = readSlot(draft, fit.pattern.verb[slot], part, room) ?? ANY;
  }
  return deed;
}

type SlotKind = "thing" | "direction" | "subject" | null;

function isKnown(draft: WorldDraft, kind: SlotKind, text: string): boolean {
  if (kind === "subject" || nameOf(text) === ANYTHING) return true;
  return kind === "direction" ? DIRECTION_WORDS.has(nameOf(text)) : draft.isThing(text);
}

function readSlot(
  draft: WorldDraft,
  kind: SlotKind,
  part: Scalar,
  room?: RoomDraft,
): number | null {
  const name = nameOf(part.text);
  if (name === ANYTHING) return ANY;
  if (kind === "subject") return readSubject(draft, part);
  if (kind === "thing") return draft.thing(part, room)?.ordinal ?? null;
  const directions = (): Iterable<string> => DIRECTION_WORDS.keys();
  return DIRECTION_WORDS.get(name) ?? draft.report.unknown(part, "direction", directions);
}

/** A whole phrase, as the player's parser would take it; else the verb that the words name. */
function choose(
  draft: WorldDraft,
  grammar: Grammar,
  command: Scalar,
  fits: readonly PatternMatch[],
): PatternMatch | null {
  const whole = fits.filter((fit) => fit.isWhole);
  const chosen = whole.find(({ pattern }) => !pattern.isById) ?? whole[0];
  if (chosen) return chosen;
  const likely = best(fits, ({ pattern }) => Number(pattern.isById));
  const ids = [...new Set(likely.map(({ pattern }) => pattern.verb.id))];
  if (ids.length <= 1) return likely[0] ?? unknownCommand(draft, grammar, command);
  const message = `${quoted(command.text)} could mean ${oneOf(ids)}; write more of the command`;
  return draft.report.add(command, "one verb", message);
}

function unknownCommand({ report }: WorldDraft, grammar: Grammar, command: Scalar): null {
  if (grammar.isPartial) return null;
  const [word = ""] = wordsIn(command);
  const [pattern] = grammar.patterns(plain(word));
  if (!pattern) {
    const known = (): string[] => [...grammar.firstWords(), ...DIRECTION_WORDS.keys(), ANYTHING];
    if (report.strays.has(nameOf(word))) return null;
    return report.unknown(partOf(command, word), "verb", known);
  }
  const parts = pattern.phrase.slice(1).map((part) => (isSlot(part) ? "..." : part[0]));
  const example = quoted([word, ...parts].join(" "));
  const message = `${quoted(command.text)} fits no phrase of that verb, such as ${example}`;
  return report.add(command, "a command", message);
}

/** The key of a thing's reply: a verb's id, or the words that one of its phrases begins with. */
export function readReplyTrigger(
  draft: WorldDraft,
  grammar: Grammar,
  key: Scalar,
  thing: ThingDraft,
): Deed | null {
  const words = wordsIn(key).map(plain);
  const candidates = words.length > MOST_WORDS ? [] : grammar.fits(words);
  const fits = candidates
    .filter(({ pattern, spans }) => spans.length === 0 && pattern.verb.first === "thing")
    .map((fit) => {
      const { phrase } = fit.pattern;
      return { ...fit, isWhole: phrase.length === words.length + 1 && phrase.at(-1) === "first" };
    });
  if (fits.length === 0 && candidates.length > 0) {
    const message = `${quoted(key.text)} is not a verb that is done to a thing`;
    return draft.report.add(key, "a verb", `${message}; a whole command needs a rule`);
  }
  const fit = choose(draft, grammar, key, fits);
  if (!fit) return null;
  const { ordinal, verb } = fit.pattern;
  const isReceiver = isPerson(thing) && (verb.id === "give" || verb.id === "show");
  return isReceiver
    ? { verb: ordinal, first: ANY, second: thing.ordinal }
    : { verb: ordinal, first: thing.ordinal, second: ANY };
}
