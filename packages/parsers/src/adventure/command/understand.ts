import { type Action, commandOf, entry, verbFor } from "@parlor/core/adventure/internal";
import { quote } from "../../problem.ts";
import { type CommandContext, thingIn } from "./context.ts";
import { explain, unknownWord, usage } from "./explain.ts";
import { isKnown, namesSomething, PRONOUNS } from "./lexicon.ts";
import { wantsPerson } from "./likely-objects.ts";
import { matchesOf, type PhraseMatch } from "./phrase-matches.ts";
import { directionOf, type Resolved, resolve } from "./resolve.ts";
import { fitting } from "./resolve-name.ts";
import { type Sentence, sentenceOf, textBefore, textFrom, wordsIn } from "./tokens.ts";
import { failure, type ParseFailure, type Understanding } from "./understanding.ts";

/** A command that is understood only in part is shortened to at most this many words. */
const LONGEST_PART = 10;
const WAYS_OUT = new Set(["exit", "leave", "get out"]);

/** Reads one whole command. */
export function understand(context: CommandContext, command: string): Understanding {
  const sentence = sentenceOf(command);
  const words = sentence.tokens.map(({ word }) => word);
  const [opening] = words;
  if (opening === undefined) return failure("I can see no words in that.");

  const outcome = read(context, sentence);
  if (outcome && "command" in outcome) return { kind: "command", ...outcome, words: sentence.text };
  if (outcome) {
    // What was taken for a long name may be a short one with stray words after it.
    const from = outcome.kind === "unseen" ? outcome.span.from + 1 : words.length;
    return readInPart(context, sentence, from) ?? explain(context, sentence, outcome);
  }
  const partial = readInPart(context, sentence, 1);
  if (partial) return partial;

  const unknown = words.findIndex((word) => !isKnown(context.lexicon, word));
  const phrasings = context.lexicon.phrasings.get(opening);
  if (phrasings && unknown < 0)
    return usage(
      opening,
      phrasings.map(({ phrase }) => phrase),
    );
  if (phrasings) return unknownWord(context, sentence, unknown);
  const [thing] = [words, [opening]].flatMap((name) => fitting(context, context.scope, name));
  if (thing === undefined) return unknownWord(context, sentence, 0);
  const { name, isPerson } = thingIn(context, thing);
  const example = `${isPerson ? "talk to" : "examine"} ${name}`;
  return failure(`Start with what you want to do, as in "${example}".`);
}

/** When several readings fail, the failure to report is the first of these kinds, if any is. */
const REPORTING_ORDER = ["which", "nothingToChoose", "what", "isHere"] as const;

/** The best that any of the verbs' phrases can make of it; `null` if none fits. */
function read(context: CommandContext, sentence: Sentence): Resolved | ParseFailure | null {
  const { world } = context.moment;
  const words = sentence.tokens.map(({ word }) => word);
  const faults: ParseFailure[] = [];
  for (const reading of matchesOf(words, context.lexicon)) {
    if (splitsAName(context, sentence, reading)) continue;
    const resolved = resolve(context, sentence, reading);
    if (!resolved.ok) faults.push(resolved.error);
    else if (!isOdd(context, reading, resolved.value)) return resolved.value;
    const isExamining = entry(world.verbs, reading.verb).action === "examine";
    if (isExamining && faults.at(-1)?.kind === "self") return plainly(context, "inventory");
  }

  const direction = directionOf(WAYS_OUT.has(words.join(" ")) ? ["out"] : words);
  if (direction !== undefined) return plainly(context, "go", direction);
  // "Climb tree" is a tree that is not here, where "go to hall" is a way that is not a direction.
  const isAboutWay = words[1] === "to";
  return (
    REPORTING_ORDER.flatMap((kind) => faults.filter((one) => one.kind === kind))[0] ??
    faults.find(({ kind }) => (kind === "noDirection") === isAboutWay) ??
    faults[0] ??
    null
  );
}

const plainly = ({ moment }: CommandContext, action: Action, first?: number): Resolved => ({
  command: commandOf(verbFor(moment.world, action), first),
  guesses: [],
});

/** "Give troll coin" names two things, but "give gold coin" only one. */
function splitsAName(
  context: CommandContext,
  sentence: Sentence,
  { verb, first, second }: PhraseMatch,
): boolean {
  if (!first || !second || second.to !== first.from) return false;
  if (!wantsPerson(entry(context.moment.world.verbs, verb), "second")) return false;
  const words = wordsIn(sentence, second);
  const people = context.scope.filter((thing) => thingIn(context, thing).isPerson);
  const isPronoun = PRONOUNS.some((pronoun) => pronoun === words.join(" "));
  return !isPronoun && fitting(context, people, words).length === 0;
}

/** As "give troll" would be, if it were read as giving the troll to the troll. */
function isOdd(
  context: CommandContext,
  { verb, gap }: PhraseMatch,
  { command }: Resolved,
): boolean {
  const isAssumed = gap !== null && wantsPerson(entry(context.moment.world.verbs, verb), "second");
  return isAssumed && command.firsts.includes(command.second);
}

/** Whether the command makes sense up to a word that could not have been part of a name. */
function readInPart(
  context: CommandContext,
  sentence: Sentence,
  shortest: number,
): Understanding | null {
  for (
    let length = Math.min(sentence.tokens.length - 1, LONGEST_PART);
    length >= shortest;
    length--
  ) {
    const next = entry(sentence.tokens, length).word;
    const start = textBefore(sentence, length);
    if (namesSomething(context.lexicon, next) && length > 1) continue;
    const outcome = read(context, sentenceOf(start));
    if (!outcome || !("command" in outcome)) continue;
    if (!isKnown(context.lexicon, next)) return unknownWord(context, sentence, length);
    const rest = quote(textFrom(sentence, length));
    return failure(`I only understood you as far as ${quote(start)}, and not ${rest}.`);
  }
  return null;
}
