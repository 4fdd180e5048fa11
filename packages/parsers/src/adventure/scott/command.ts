import { err, ok, type Result } from "@parlor/core";
import type { ScottTables } from "@parlor/core/adventure";
import {
  DIRECTIONS,
  isScottDirection,
  SCOTT_DIRECTION_COUNT,
  SCOTT_VERB,
  type ScottCommand,
} from "@parlor/core/adventure/internal";
import { firstPart } from "./chain.ts";
import { LONGEST_WORD, scottOrdinal } from "./lexicon.ts";

export interface ScottSentence {
  readonly command: ScottCommand;
  /** The words that were read. */
  readonly words: string;
}

interface ScottLine extends ScottSentence {
  /** What is left of a chain. */
  readonly rest: string;
}

export type ScottMisreading =
  | { readonly kind: "blank" }
  | { readonly kind: "unknownVerb"; readonly word: string }
  | { readonly kind: "nothingToRepeat" };

const COMPASS: readonly string[] = DIRECTIONS.slice(0, SCOTT_DIRECTION_COUNT);

/** ScottFree's own abbreviations, for a letter alone on its line. */
const LETTERS: ReadonlyMap<string, string> = new Map(
  [...COMPASS, "inventory"].map((word) => [word.charAt(0), word]),
);

/** Today's habits, each with what to try in a game that has no such verb. */
const VERB_FALLBACKS: ReadonlyMap<string, readonly string[]> = new Map([
  ["l", ["look"]],
  ["x", ["examine", "look"]],
  ["z", ["wait"]],
  ["inventory", ["i"]],
]);

const AGAIN: ReadonlySet<string> = new Set(["again", "g"]);

const commandOf = (verb: number, noun: number, typed: string): ScottCommand => ({
  kind: "scott",
  verb,
  noun,
  typed: [...typed].slice(0, LONGEST_WORD).join(""),
});

/** Two words as ScottFree reads them. Gives `null` if the verb is unknown. */
function lookUp(tables: ScottTables, first: string, second: string): ScottCommand | null {
  const { verbs, nouns, wordLength } = tables;
  const direction = scottOrdinal(nouns, first, wordLength);
  if (isScottDirection(direction)) return commandOf(SCOTT_VERB.go, direction, second);
  const verb = scottOrdinal(verbs, first, wordLength);
  return verb === -1 ? null : commandOf(verb, scottOrdinal(nouns, second, wordLength), second);
}

function hasAction({ actions, actionsByVerb }: ScottTables, verb: number, noun: number): boolean {
  return actionsByVerb[verb]?.some((ordinal) => actions[ordinal]?.noun === noun) ?? false;
}

/** Many games know only SAVE GAME, and would not understand the word alone. */
function completeSave(tables: ScottTables, bare: ScottCommand): ScottCommand {
  const noun = scottOrdinal(tables.nouns, "game", tables.wordLength);
  const needsNoun = !hasAction(tables, bare.verb, 0) && hasAction(tables, bare.verb, noun);
  return needsNoun ? commandOf(bare.verb, noun, "game") : bare;
}

function understand(tables: ScottTables, first: string, second: string): ScottCommand | null {
  const isAlone = second === "";
  const word = (isAlone ? LETTERS.get(first) : undefined) ?? first;
  for (const verb of [word, ...(VERB_FALLBACKS.get(word) ?? [])]) {
    const command = lookUp(tables, verb, second);
    if (command) return isAlone && word === "save" ? completeSave(tables, command) : command;
  }
  // The exits are listed in English, however the game spells its directions.
  const exit = COMPASS.indexOf(word);
  return exit === -1 ? null : commandOf(SCOTT_VERB.go, exit + 1, second);
}

/** Reads the first command of a line: two words, with any after them ignored. */
export function parseScottLine(
  line: string,
  tables: ScottTables,
  last: ScottSentence | null = null,
): Result<ScottLine, ScottMisreading> {
  const { words, rest } = firstPart(line, tables);
  const [typedVerb, second = ""] = words;
  if (typedVerb === undefined) return err({ kind: "blank" });
  const first = typedVerb.toLowerCase();
  const command = understand(tables, first, second);
  if (command) return ok({ command, words: words.slice(0, 2).join(" "), rest });
  if (!AGAIN.has(first) || second !== "") return err({ kind: "unknownVerb", word: typedVerb });
  return last ? ok({ ...last, rest }) : err({ kind: "nothingToRepeat" });
}
