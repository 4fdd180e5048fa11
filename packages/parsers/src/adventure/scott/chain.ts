import type { ScottTables } from "@parlor/core/adventure";
import { findScottWord } from "./lexicon.ts";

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
export function firstPart(line: string, tables: ScottTables): ChainPart {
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
