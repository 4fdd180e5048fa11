import type { ScottTables } from "@parlor/core/adventure";
import { isScottDirection, SCOTT_VERB, type ScottItem } from "@parlor/core/adventure/internal";
import { scottKey, scottOrdinal } from "@parlor/parsers/adventure/internal";
import type { Suggestion } from "../adventure.ts";

/** An item is named by its first few words; the rest is often what is written on it. */
const NAMING_WORDS = 5;

const wordsIn = ({ text }: ScottItem): string[] =>
  (text.toLowerCase().match(/[\p{L}\p{N}$]+/gu) ?? []).slice(0, NAMING_WORDS);

const verbOf = ({ verbs, wordLength }: ScottTables, word: string): number =>
  scottOrdinal(verbs, word, wordLength);

const nounOf = ({ nouns, wordLength }: ScottTables, word: string): number =>
  scottOrdinal(nouns, word, wordLength);

/** The nouns of a verb's actions, with 0 for any. */
const nounsAfter = ({ actions, actionsByVerb }: ScottTables, verb: number): number[] =>
  (actionsByVerb[verb] ?? []).map((ordinal) => actions[ordinal]?.noun ?? 0);

/** A usual spelling of one of the fixed verbs if the game accepts it, or else the game's own. */
function spellVerb(tables: ScottTables, verb: number, ...usual: string[]): string | undefined {
  const listed = tables.verbs.words[verb]?.spelling.toLowerCase() ?? "";
  return [...usual, listed].find((word) => verbOf(tables, word) === verb);
}

/** A whole word of the item's name reads better than "lam", and does the same. */
function autoWord(tables: ScottTables, item: ScottItem): string | undefined {
  const { autoKey, autoNoun } = item;
  if (autoKey === null || tables.nouns.words[autoNoun]?.key !== autoKey) return undefined;
  const whole = wordsIn(item).find((word) => scottKey(word, tables.wordLength) === autoKey);
  return whole ?? autoKey.toLowerCase();
}

function suggest(label: string, verb: string | undefined, noun: string | undefined): Suggestion[] {
  return verb === undefined || noun === undefined ? [] : [{ label, line: `${verb} ${noun}` }];
}

/** The first of the names for which the game has an action with this verb. */
function nameAnswered(
  tables: ScottTables,
  verb: string | undefined,
  names: readonly string[],
): string | undefined {
  const nouns = verb === undefined ? [] : nounsAfter(tables, verbOf(tables, verb));
  return names.find((word) => nouns.includes(nounOf(tables, word)));
}

export function suggestionsFor(
  tables: ScottTables,
  item: ScottItem,
  isCarried: boolean,
): Suggestion[] {
  const auto = autoWord(tables, item);
  const names = [auto ?? "", ...wordsIn(item).toReversed()].filter((word) => {
    const noun = nounOf(tables, word);
    return noun > 0 && !isScottDirection(noun);
  });
  const answered = (label: string, verb: string | undefined): Suggestion[] =>
    suggest(label, verb, nameAnswered(tables, verb, names));
  const examine = ["examine", "look"].find((word) =>
    nounsAfter(tables, verbOf(tables, word)).some(Boolean),
  );
  const studying = [
    // Offered for every thing that the game has a word for, so as not to give away which matter.
    ...suggest("Examine", examine, nameAnswered(tables, examine, names) ?? names[0]),
    ...answered("Read", "read"),
  ];
  if (isCarried) {
    return [...studying, ...suggest("Drop", spellVerb(tables, SCOTT_VERB.drop, "drop"), auto)];
  }
  return [
    ...studying,
    ...suggest("Take", spellVerb(tables, SCOTT_VERB.get, "take", "get"), auto),
    ...answered("Go", spellVerb(tables, SCOTT_VERB.go, "go")),
  ];
}
