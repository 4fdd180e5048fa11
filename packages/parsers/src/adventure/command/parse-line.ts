import { entry, type Moment, NONE } from "@parlor/core/adventure/internal";
import { COMMAND_NAMES } from "../../command.ts";
import { splitChain } from "../chain.ts";
import type { Unfinished } from "../move.ts";
import { DIRECTION_WORDS } from "../vocabulary.ts";
import { type CommandContext, contextOf, type Memory, thingIn } from "./context.ts";
import { askWhich } from "./explain.ts";
import { meaningOfIdiom, withoutPoliteWords } from "./idioms.ts";
import { ALL_WORDS, isDeterminer } from "./lexicon.ts";
import { fitting } from "./resolve-name.ts";
import { isSeparator, sentenceOf, spaced, textBefore, textFrom } from "./tokens.ts";
import { understand } from "./understand.ts";
import { failure, type Understanding } from "./understanding.ts";

interface Dialogue {
  readonly memory: Memory;
  /** What the line before left open. */
  readonly unfinished: Unfinished | null;
}

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];

/** These begin a command though they are no world's verbs. */
const PARLOR_WORDS: ReadonlySet<string> = new Set([...COMMAND_NAMES, "score", "exits"]);

/**
 * Reads a line's first command. The rest must wait until that one has changed what is in scope.
 * A line without words asks the open question again.
 */
export function parseWorldLine(
  line: string,
  moment: Moment,
  { memory, unfinished }: Dialogue,
): Understanding & { readonly rest: string } {
  const context = contextOf(moment, memory);
  const [sentence, later] = splitChain(line);
  const [command, sooner] =
    unfinished?.kind === "which" && pickedBy(context, unfinished, sentence).length > 0
      ? [sentence, ""]
      : splitAtVerb(context, sentence);
  const rest = [sooner, later].filter((part) => part !== "").join(". ");
  return { ...parseLeniently(context, command, unfinished), rest };
}

/** Takes the words as they stand if it can, and otherwise as a person might have meant them. */
function parseLeniently(
  context: CommandContext,
  command: string,
  unfinished: Unfinished | null,
): Understanding {
  let words = command;
  let parsed = parseCommandText(context, words, unfinished);
  for (const reword of [withoutPoliteWords, meaningOfIdiom]) {
    const reworded = isUnheeded(context, parsed) ? reword(words) : null;
    if (reworded === null) continue;
    const second = parseCommandText(context, reworded, unfinished);
    words = reworded;
    if (parsed.kind === "failure" || !isUnheeded(context, second)) parsed = second;
  }
  return parsed;
}

/** Whether it failed, or is speech that nothing in the world listens for. */
function isUnheeded({ moment }: CommandContext, parsed: Understanding): boolean {
  if (parsed.kind !== "command") return parsed.kind === "failure";
  const { verb, second } = parsed.command;
  return entry(moment.world.verbs, verb).id === "say" && second === NONE;
}

/** "Take the lamp and go north" is two commands, where "take the lamp and key" is one. */
function splitAtVerb(context: CommandContext, command: string): [string, string] {
  const { lexicon, moment, scope } = context;
  const sentence = sentenceOf(command);
  const words = sentence.tokens.map(({ word }) => word);
  const isSpeech = lexicon.phrasings
    .get(words[0] ?? "")
    ?.some(({ verb }) => entry(moment.world.verbs, verb).second === "subject");
  const beginsCommand = (word: string): boolean =>
    (lexicon.phrasings.has(word) || DIRECTION_WORDS.has(word) || PARLOR_WORDS.has(word)) &&
    fitting(context, scope, [word]).length === 0;
  const at = words.findIndex((word, n) => isSeparator(word) && beginsCommand(words[n + 1] ?? ""));
  // In "please, go north" nothing comes before the command but polite words.
  const isPolite = withoutPoliteWords(`${textBefore(sentence, at)} look`) === "look";
  if (at < 1 || isSpeech || (isPolite && !beginsCommand(words[0] ?? ""))) return [command, ""];
  return [textBefore(sentence, at).replace(/,$/, ""), textFrom(sentence, at + 1)];
}

function parseCommandText(
  context: CommandContext,
  command: string,
  unfinished: Unfinished | null,
): Understanding {
  const sentence = sentenceOf(command);
  const opening = sentence.tokens[0]?.word ?? "";
  const isOurs = (...words: string[]): boolean =>
    words.includes(opening) && !context.lexicon.phrasings.has(opening);

  if (isOurs("again", "g") && sentence.tokens.length === 1) {
    const { last } = context.memory;
    return last === null ? failure("There is nothing to repeat yet.") : understand(context, last);
  }
  if (isOurs("oops", "o")) return correct(context, unfinished, textFrom(sentence, 1));
  if (unfinished?.kind === "which") return answerWhich(context, unfinished, command);
  if (unfinished?.kind === "what") return answerWhat(context, unfinished, command);
  return understand(context, command);
}

const completed = (
  context: CommandContext,
  { before, after }: Unfinished,
  words: string,
): Understanding => understand(context, spaced(before, words, after));

function correct(
  context: CommandContext,
  unfinished: Unfinished | null,
  word: string,
): Understanding {
  if (unfinished?.kind !== "oops") return failure("There is nothing to correct.");
  if (word !== "") return completed(context, unfinished, word);
  return failure('Type "oops" and then the word that you meant.', unfinished);
}

/** The choices that an answer picks out: by their words, their place in the question, or "both". */
function pickedBy(
  context: CommandContext,
  { choices }: Unfinished,
  answer: string,
): readonly number[] {
  // A save can be edited, so its choices are checked like any other input.
  const present = choices.filter((thing) => context.scope.includes(thing));
  const typed = sentenceOf(answer).tokens.map(({ word }) => word);
  const named = fitting(context, present, typed);
  const words = typed.filter((word) => word !== "one" && !isDeterminer(word));
  const only = words.join(" ");
  if (named.length > 0) return named;
  if (ALL_WORDS.has(only)) return present;
  const place = ORDINALS.includes(only) ? ORDINALS.indexOf(only) : Number(only) - 1;
  const counted = present[place];
  return counted === undefined ? fitting(context, present, words) : [counted];
}

function answerWhich(
  context: CommandContext,
  unfinished: Unfinished,
  answer: string,
): Understanding {
  const { before, after, choices } = unfinished;
  const present = choices.filter((thing) => context.scope.includes(thing));
  if (answer === "" && present.length > 1) return askWhich(context, before, after, present);
  const picked = pickedBy(context, unfinished, answer);
  if (picked.length === 0) return understand(context, answer);
  const names = picked.map((thing) => thingIn(context, thing).name);
  const isAll = sentenceOf(answer).tokens.some(({ word }) => ALL_WORDS.has(word));
  if (picked.length === 1 || isAll) return completed(context, unfinished, names.join(" and "));
  // The whole name of one may be part of another's.
  const byName = completed(context, unfinished, answer);
  if (byName.kind === "command" && byName.guesses.length === 0) return byName;
  return askWhich(context, before, after, picked);
}

function answerWhat(
  context: CommandContext,
  unfinished: Unfinished,
  answer: string,
): Understanding {
  const alone = understand(context, answer);
  if (alone.kind === "command") return alone;
  const asAnswer = completed(context, unfinished, answer);
  if (asAnswer.kind !== "failure") return asAnswer;
  // Asked what to put the coin in, a player may say "on the table".
  const before = unfinished.before.replace(/\s\S+$/, "");
  const reworded = completed(context, { ...unfinished, before }, answer);
  if (before !== unfinished.before && reworded.kind === "command") return reworded;
  const opening = sentenceOf(answer).tokens[0]?.word ?? "";
  return context.lexicon.phrasings.has(opening) ? alone : asAnswer;
}
