import { err, ok, type Result } from "@parlor/core";
import type { ScottTables } from "@parlor/core/adventure";
import {
  DIRECTIONS,
  isScottDirection,
  SCOTT_DIRECTION_COUNT,
  SCOTT_VERB,
  type ScottCommand,
} from "@parlor/core/adventure/internal";
import { findScottWord, LONGEST_WORD, scottOrdinal } from "./lexicon.ts";

interface ChainPart {
  /** The words of the first command. */
  readonly words: readonly string[];
  readonly rest: string;
}

/** Such as ".45". Dots alone only pad the word lists. */
function isDottedWord(token: string, { verbs, nouns, wordLength }: ScottTables): boolean {
  return [verbs, nouns].some((lexicon) => {
    const key = findScottWord(lexicon, token, wordLength)?.key ?? "";
    return key.includes(".") && /[^.]/.test(key);
  });
}

/** Splits at the first full stop or "then". A last "then" joins nothing, and so is a word. */
function firstPart(line: string, tables: ScottTables): ChainPart {
  const text = line.normalize("NFKC").trim();
  const words: string[] = [];
  const partUpTo = (offset: number): ChainPart => ({
    words,
    rest: text.slice(offset).replace(/^[\s.]+/, ""),
  });
  let wordEnd = 0;
  for (const { 0: piece, index } of text.matchAll(/[^\s.]+|\./g)) {
    if (index < wordEnd) continue;
    const token = /^\S+/.exec(text.slice(index))?.[0] ?? piece;
    const startsToken = index === 0 || /\s/.test(text.charAt(index - 1));
    const word = startsToken && isDottedWord(token, tables) ? token : piece;
    wordEnd = index + word.length;
    const isJoint = word === "." || (word.toLowerCase() === "then" && wordEnd < text.length);
    if (!isJoint) words.push(word);
    else if (words.length > 0) return partUpTo(wordEnd);
  }
  return partUpTo(text.length);
}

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
