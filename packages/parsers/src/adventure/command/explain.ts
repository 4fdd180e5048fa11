import { entry, isDark, NONE, type Phrase, type Verb } from "@parlor/core/adventure/internal";
import { listed } from "@parlor/core/internal";
import { match } from "ts-pattern";
import { quote } from "../../problem.ts";
import type { Unfinished } from "../move.ts";
import { definite } from "../names.ts";
import { type CommandContext, thingIn } from "./context.ts";
import { wantsPerson } from "./likely-objects.ts";
import { type Sentence, spaced, type TokenSpan, textBefore, textFrom } from "./tokens.ts";
import { failure, type ParseFailure, type Understanding } from "./understanding.ts";
import { adviceOnVerb, adviceOnWay, adviceOnWord } from "./unknown-words.ts";

const MOST_CHOICES_NAMED = 8;

export const explain = (
  context: CommandContext,
  sentence: Sentence,
  fault: ParseFailure,
): Understanding =>
  match(fault)
    .with({ kind: "which" }, ({ span, choices }) =>
      askWhich(context, textBefore(sentence, span.from), textFrom(sentence, span.to), choices),
    )
    .with({ kind: "what" }, (what) => askWhat(context, sentence, what))
    .with({ kind: "unknownWord" }, ({ at }) => unknownWord(context, sentence, at))
    .with({ kind: "unseen" }, ({ span }) => unseen(context, sentence, span))
    .with({ kind: "unset" }, ({ pronoun }) => {
      const what = pronoun === "him" || pronoun === "her" ? "who" : "what";
      return failure(`I don't know ${what} "${pronoun}" refers to yet.`);
    })
    .with({ kind: "gone" }, ({ pronoun, things }) =>
      failure(`You can't see "${pronoun}" (${namesOf(context, things)}) now.`),
    )
    .with({ kind: "self" }, () => failure("You can't do that to yourself."))
    .with({ kind: "noDirection" }, () => failure("Say which direction, such as north or up."))
    .with({ kind: "isDirection" }, ({ word }) =>
      failure(`"${word}" is a way to go. Type it alone to try that way.`),
    )
    .with({ kind: "isHere" }, ({ things }) =>
      failure(`You are already within reach of ${namesOf(context, things)}.`),
    )
    .with({ kind: "tooFew" }, () => failure("You can't see that many."))
    .with({ kind: "oneAtATime" }, () => failure("You can only do that with one thing at a time."))
    .with({ kind: "nothingToChoose" }, ({ verb, second }) => {
      const [phrase = []] = verbIn(context, verb).phrases;
      const isTaking = verbIn(context, verb).action === "take" && second !== NONE;
      const from = isTaking ? ` from ${namesOf(context, [second])}` : "";
      return failure(`There is nothing to ${leadingWords(phrase)}${from}.`);
    })
    .with({ kind: "dangling" }, ({ word }) => failure(`Something is missing after "${word}".`))
    .exhaustive();

const verbIn = ({ moment }: CommandContext, verb: number): Verb => entry(moment.world.verbs, verb);

const namesOf = (context: CommandContext, things: readonly number[]): string =>
  listed(things.map((thing) => definite(thingIn(context, thing))));

function leadingWords(phrase: Phrase): string {
  const slot = phrase.findIndex((part) => typeof part === "string");
  return phrase
    .slice(0, slot < 0 ? undefined : slot)
    .map((words) => words[0])
    .join(" ");
}

export function askWhich(
  context: CommandContext,
  before: string,
  after: string,
  choices: readonly number[],
): Understanding {
  const names = choices.slice(0, MOST_CHOICES_NAMED).map((thing) => namesOf(context, [thing]));
  const options = choices.length > names.length ? [...names, "another"] : names;
  const text = `Which do you mean, ${listed(options, "or")}?`;
  return { kind: "question", text, unfinished: { kind: "which", before, after, choices } };
}

function askWhat(
  context: CommandContext,
  sentence: Sentence,
  { gap, reading, first, second }: Extract<ParseFailure, { kind: "what" }>,
): Understanding {
  const verb = verbIn(context, reading.verb);
  // The question echoes the player's own words, but spells out "x".
  const typed = sentence.tokens.map(({ word }) => word).filter((word) => word.length > 1);
  const known = { first, second: second === NONE ? [] : [second] };
  const parts = reading.phrase.slice(0, reading.phrase.indexOf(gap.slot)).map((part) => {
    if (typeof part !== "string") return part.find((word) => typed.includes(word)) ?? part[0] ?? "";
    return known[part].length > 2 ? "them" : namesOf(context, known[part]);
  });
  const asking = match([verb[gap.slot], wantsPerson(verb, gap.slot)])
    .with(["direction", false], () => "Which way")
    .with(["thing", true], () => "Who")
    .otherwise(() => "What");
  const before = spaced(textBefore(sentence, gap.at), gap.lead);
  return {
    kind: "question",
    text: `${asking} do you want to ${spaced(...parts)}?`,
    unfinished: { kind: "what", before, after: textFrom(sentence, gap.at), choices: [] },
  };
}

export function unknownWord(
  context: CommandContext,
  sentence: Sentence,
  at: number,
): Understanding {
  const { word, start, end } = entry(sentence.tokens, at);
  const typed = quote(sentence.text.slice(start, end));
  const isAboutWay = sentence.tokens.length <= 2;
  const advice =
    at === 0
      ? adviceOnVerb(word)
      : ((isAboutWay ? adviceOnWay(word) : null) ?? adviceOnWord(context, word));
  const text = spaced(`I don't know the ${at === 0 ? "verb" : "word"} ${typed}.`, advice ?? "");
  return failure(text, oops(sentence, at, at + 1));
}

function unseen(
  context: CommandContext,
  sentence: Sentence,
  { from, to }: TokenSpan,
): Understanding {
  const text = isDark(context.moment)
    ? "It is too dark to see any such thing."
    : "You can't see any such thing.";
  return failure(text, oops(sentence, from, to));
}

/** Leaves these words open to be corrected. */
const oops = (sentence: Sentence, from: number, to: number): Unfinished => ({
  kind: "oops",
  before: textBefore(sentence, from),
  after: textFrom(sentence, to),
  choices: [],
});

/** How a verb is used, for a command that fits none of its phrases. */
export function usage(word: string, phrases: readonly Phrase[]): Understanding {
  const forms = phrases.map((phrase) =>
    [
      word,
      ...phrase.slice(1).map((part) => (typeof part === "string" ? "something" : part[0])),
    ].join(" "),
  );
  const examples = [...new Set(forms)].slice(0, 3).map((form) => `"${form}"`);
  return failure(`I only understood "${word}". Try ${listed(examples, "or")}.`);
}
