import type { ScottTables } from "@parlor/core/adventure";
import {
  DIRECTIONS,
  isScottDirection,
  SCOTT_NO_NOUN,
  SCOTT_VERB,
  type ScottCommand,
  type ScottLexicon,
} from "@parlor/core/adventure/internal";
import { parseScottLine } from "./command.ts";
import { scottKey } from "./lexicon.ts";

/** Most games list only the first letters of a verb, and seldom print it. */
const USUAL_VERBS = `go get take drop look examine inventory score wait open close unlock lock light
  unlight read climb enter leave jump swim push pull press turn move give throw wear remove drink
  eat fill empty pour break chop kill attack build make wave rub say talk help search listen smell
  touch sleep wake burn shoot feed play ring blow save quit scream shout yell sing dance crawl dive
  knock kick kiss lift lower raise shake slide squeeze strike swing taste tickle untie unscrew
  insert connect repair replace follow hold hide stand whistle write spray spill melt sail cross
  crush flush start charge uncover unroll unravel topple`.split(/\s+/);

const USUAL_NOUNS = ["inventory", "game", "around"];

/** For where a verb alone would be read as something else. */
const FILLERS = ["it", "something", "0"];

const wordsIn = (texts: readonly string[]): string[] =>
  texts.flatMap((text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []);

/** Ways to write a word, best first: whole before cut short, and its own before its synonyms'. */
function spellings(
  { words }: ScottLexicon,
  ordinal: number,
  wordLength: number,
  wholeWords: readonly string[],
): string[] {
  const entries = words.filter(({ head }) => head === ordinal);
  const listed = entries.map(({ spelling }) => spelling.toLowerCase());
  const whole = entries.flatMap(({ key, spelling }) => {
    const own = spelling.toLowerCase();
    if (spelling.length > key.length) return [own];
    const found = wholeWords.find((word) => scottKey(word, wordLength) === key);
    return found ?? (own.length < wordLength ? own : []);
  });
  // A letter more keeps "all" or "then" from its special meaning.
  const disguised = listed.map((word) => `${word}s`);
  return [...whole, ...listed, ...entries.map(({ key }) => key.toLowerCase()), ...disguised];
}

/** The names of the things and rooms that a command is most likely about, to spell its noun from. */
function namesMeant({ items, rooms, actions }: ScottTables, verb: number, noun: number): string[] {
  const own = actions.filter((action) => action.verb === verb && action.noun === noun);
  const tested = own
    .flatMap(({ conditions }) => conditions)
    .flatMap(({ test, argument }) => {
      if (test === "inRoom") return rooms[argument] ?? [];
      return ["here", "present", "carried"].includes(test) ? (items[argument] ?? []) : [];
    });
  const entered = own
    .flatMap(({ effects }) => effects)
    .flatMap(({ deed, first }) => (deed === "goTo" ? (rooms[first] ?? []) : []));
  const named = items.filter(({ autoNoun }) => autoNoun === noun);
  return [...tested, ...entered, ...named].map(({ text }) => text);
}

function* candidates(tables: ScottTables, { verb, noun, typed }: ScottCommand): Generator<string> {
  const { verbs, nouns, items, rooms, messages, wordLength } = tables;
  const prose = wordsIn([...rooms.map(({ text }) => text), ...messages]);
  const things = [...namesMeant(tables, verb, noun), ...items.map(({ text }) => text)];
  const names = [...wordsIn(things), ...DIRECTIONS, ...prose, ...USUAL_NOUNS];
  // The shortest is the likeliest to be a verb's plain form.
  const deeds = [...USUAL_VERBS, ...prose.toSorted((a, b) => a.length - b.length)];
  const seconds =
    noun === SCOTT_NO_NOUN ? ["", ...FILLERS] : spellings(nouns, noun, wordLength, names);
  if (verb === SCOTT_VERB.go && isScottDirection(noun)) {
    yield* [DIRECTIONS[noun - 1] ?? "", ...seconds, ...seconds.map((word) => `${word} it`)];
  }
  for (const first of spellings(verbs, verb, wordLength, deeds)) {
    for (const second of typed === "all" ? [typed] : seconds) yield `${first} ${second}`.trim();
  }
}

/** A line that the parser reads as this command, in whole words where the game has them. */
export function scottLine(tables: ScottTables, command: ScottCommand): string {
  const isCarrying = command.verb === SCOTT_VERB.get || command.verb === SCOTT_VERB.drop;
  let nearest: string | undefined;
  for (const line of candidates(tables, command)) {
    const read = parseScottLine(line, tables);
    if (read.ok && read.value.rest === "") {
      const { verb, noun, typed } = read.value.command;
      const isSame = verb === command.verb && noun === command.noun;
      if (isSame && !(isCarrying && typed === "all" && command.typed !== "all")) return line;
      if (isSame) nearest ??= line;
    }
  }
  return nearest ?? "";
}
