import type { ScottLexicon, ScottWord } from "@parlor/core/adventure/internal";

/** ScottFree reads no more of a typed word than this. */
export const LONGEST_WORD = 9;

/** Two words are the same to a game when their keys are. */
export const scottKey = (word: string, wordLength: number): string =>
  word.toUpperCase().slice(0, Math.min(wordLength, LONGEST_WORD));

/** Entry 0 is never matched, and a starred entry is a synonym of the last one without a star. */
export function lexiconOf(entries: readonly string[], wordLength: number): ScottLexicon {
  const byKey: Record<string, number> = {};
  let head = 0;
  const words = entries.map((entry, ordinal): ScottWord => {
    const isSynonym = entry.startsWith("*");
    const spelling = entry.slice(isSynonym ? 1 : 0).toUpperCase();
    const key = scottKey(spelling, wordLength);
    if (!isSynonym || ordinal === 1) head = ordinal;
    // Keys are in capitals, so none can be a name that every object inherits.
    if (ordinal > 0 && key !== "") byKey[key] ??= ordinal;
    return { spelling, key, head };
  });
  return { words, byKey };
}

export function findScottWord(
  lexicon: ScottLexicon,
  word: string,
  wordLength: number,
): ScottWord | undefined {
  const ordinal = lexicon.byKey[scottKey(word, wordLength)];
  return ordinal === undefined ? undefined : lexicon.words[ordinal];
}

/** The ordinal that actions know a word by, or -1. */
export const scottOrdinal = (lexicon: ScottLexicon, word: string, wordLength: number): number =>
  findScottWord(lexicon, word, wordLength)?.head ?? -1;
