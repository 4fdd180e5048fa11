import { distance } from "fastest-levenshtein";
import { type Problem, unexpected } from "./problem.ts";

export const straightenQuotes = (text: string): string =>
  text.replace(/[“”„]/g, '"').replace(/[‘’]/g, "'");

/** A typed line without its accidents: case, spacing, full-width forms and smart quotes. */
export const tidy = (line: string): string =>
  straightenQuotes(line.normalize("NFKC")).toLowerCase().replace(/\s+/g, " ").trim();

/** Swapped neighbours are one typo, though they are two edits. */
function typos(typed: string, word: string): number {
  const sorted = (text: string): string => [...text].sort().join("");
  const edits = distance(typed, word);
  return edits === 2 && sorted(typed) === sorted(word) ? 1 : edits;
}

/** The word that was most likely meant, if any is close enough. */
export function suggest(typed: string, words: Iterable<string>): string | null {
  let best: string | null = null;
  let fewest = Math.min(3, Math.floor(typed.length / 3)) + 1;
  for (const word of words) {
    if (Math.abs(word.length - typed.length) >= fewest) continue;
    const count = typos(typed, word);
    if (count < fewest) [best, fewest] = [word, count];
  }
  return best;
}

export function unknownWord(typed: string, expected: string, words: Iterable<string>): Problem {
  const problem = unexpected(typed.trim(), expected);
  const meant = suggest(tidy(typed), words);
  return meant ? { ...problem, message: `${problem.message}; did you mean "${meant}"?` } : problem;
}
