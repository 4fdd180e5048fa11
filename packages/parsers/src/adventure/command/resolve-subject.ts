import { ANY, entry, NONE } from "@parlor/core/adventure/internal";
import { type CommandContext, thingIn } from "./context.ts";
import { formsOf, isDeterminer } from "./lexicon.ts";
import { fitting } from "./resolve-name.ts";

/** The subject that the words mean to this verb and this listener, or `NONE`. */
export function resolveSubject(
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
