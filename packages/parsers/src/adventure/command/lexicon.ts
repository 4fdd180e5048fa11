import type { World } from "@parlor/core/adventure";
import type { Phrase } from "@parlor/core/adventure/internal";
import { ARTICLES, DIRECTION_WORDS } from "../vocabulary.ts";

export const ALL_WORDS: ReadonlySet<string> = new Set(["all", "everything", "both", "every"]);
export const EXCEPT_WORDS: ReadonlySet<string> = new Set(["except", "but"]);
export const SELF_WORDS: ReadonlySet<string> = new Set(["me", "myself", "self", "yourself"]);
export const PRONOUNS = ["it", "him", "her", "them"] as const;

/** These point at a thing without helping to name it. */
const DETERMINERS = new Set([...ARTICLES, "this", "that", "your", "his", "her", "its", "their"]);

export const isDeterminer = (word: string): boolean => DETERMINERS.has(word);

interface Phrasing {
  readonly verb: number;
  readonly phrase: Phrase;
}

/** Every word that a world knows. */
export interface Lexicon {
  /** By their first word. */
  readonly phrasings: ReadonlyMap<string, readonly Phrasing[]>;
  readonly thingWords: ReadonlySet<string>;
  readonly otherWords: ReadonlySet<string>;
}

const lexicons = new WeakMap<World, Lexicon>();

export function lexiconOf(world: World): Lexicon {
  const lexicon = lexicons.get(world) ?? gather(world);
  lexicons.set(world, lexicon);
  return lexicon;
}

function gather(world: World): Lexicon {
  const phrasings = new Map<string, Phrasing[]>();
  const otherWords = new Set<string>([
    ...[...DETERMINERS, ...ALL_WORDS, ...EXCEPT_WORDS, ...SELF_WORDS, ...PRONOUNS],
    ...[...DIRECTION_WORDS.keys(), ",", "and", "of"],
  ]);
  world.verbs.forEach(({ phrases }, verb) => {
    for (const phrase of phrases) {
      const [opening = [], ...others] = phrase.filter((part) => typeof part !== "string");
      for (const word of [...opening, ...others.flat()]) otherWords.add(word);
      for (const word of opening) {
        const known = phrasings.get(word) ?? [];
        known.push({ verb, phrase });
        phrasings.set(word, known);
      }
    }
  });
  const thingWords = new Set(world.things.flatMap(({ words }) => words));
  return { phrasings, thingWords, otherWords };
}

/** A story counts like things, as in "two rubies", and a player will type the word back. */
const SINGULAR_ENDINGS: readonly (readonly [RegExp, string])[] = [
  [/s$/, ""],
  [/es$/, ""],
  [/ies$/, "y"],
  [/ves$/, "f"],
  [/ves$/, "fe"],
  [/men$/, "man"],
  [/^([ml])ice$/, "$1ouse"],
  [/^(f|t|g)ee(t|th|se)$/, "$1oo$2"],
  [/^children$/, "child"],
  [/^dice$/, "die"],
];

export const singularsOf = (word: string): string[] =>
  SINGULAR_ENDINGS.map((ending) => word.replace(...ending)).filter(
    (one) => one !== word && one.length > 2,
  );

/** A player may write "bean" for beans, or "coins" for several of one coin. */
export const formsOf = (word: string): string[] => [
  word,
  ...singularsOf(word),
  ...(word.length > 2 ? [`${word}s`, `${word}es`] : []),
];

export const namesSomething = ({ thingWords }: Lexicon, word: string): boolean =>
  formsOf(word).some((form) => thingWords.has(form));

export const isKnown = (lexicon: Lexicon, word: string): boolean =>
  lexicon.otherWords.has(word) || namesSomething(lexicon, word);
