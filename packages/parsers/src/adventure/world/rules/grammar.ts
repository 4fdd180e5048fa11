import type { Phrase, Slot } from "@parlor/core/adventure/internal";
import type { BareVerb } from "./verbs.ts";

interface VerbPattern {
  readonly ordinal: number;
  readonly verb: BareVerb;
  readonly phrase: Phrase;
  /** It begins with the verb's id, as `put-on THING on OTHER` does. */
  readonly isById: boolean;
}

/** One way to lay a command's words over a pattern. */
export interface PatternMatch {
  readonly pattern: VerbPattern;
  /** The words in each slot that the command reaches: from one index up to another. */
  readonly spans: readonly (readonly [slot: Slot, from: number, to: number])[];
  readonly isWhole: boolean;
}

export const isSlot = (part: Phrase[number] | undefined): part is Slot => typeof part === "string";

/** A world's verbs, by the words that they begin with. */
export class Grammar {
  readonly verbs: readonly BareVerb[];
  /** Some verbs could not be read, so one that seems unknown may be among them. */
  readonly isPartial: boolean;
  readonly #patterns = new Map<string, VerbPattern[]>();

  constructor(verbs: readonly BareVerb[], isPartial: boolean) {
    this.verbs = verbs;
    this.isPartial = isPartial || verbs.some(({ phrases }) => phrases.some((parts) => !parts[0]));
    verbs.forEach((verb, ordinal) => {
      const id = verb.id.split(" ").map((word) => [word]);
      for (const phrase of verb.phrases) {
        this.#add({ ordinal, verb, phrase, isById: false });
        const slot = phrase.findIndex(isSlot);
        const rest = slot < 0 ? [] : phrase.slice(slot);
        this.#add({ ordinal, verb, phrase: [...id, ...rest], isById: true });
      }
    });
  }

  #add(pattern: VerbPattern): void {
    const [first] = pattern.phrase;
    for (const word of new Set(isSlot(first) ? [] : first)) {
      const patterns = this.#patterns.get(word) ?? [];
      patterns.push(pattern);
      this.#patterns.set(word, patterns);
    }
  }

  ordinalOf(id: string): number {
    return this.verbs.findIndex((verb) => verb.id === id);
  }

  firstWords(): Iterable<string> {
    return this.#patterns.keys();
  }

  patterns(firstWord: string): readonly VerbPattern[] {
    return this.#patterns.get(firstWord) ?? [];
  }

  /** Every fit of these words, whatever is in its slots. The end of a phrase may be left off. */
  fits(words: readonly string[]): PatternMatch[] {
    const fits: PatternMatch[] = [];
    const lay = (
      pattern: VerbPattern,
      part: number,
      from: number,
      spans: PatternMatch["spans"],
    ): void => {
      const [wanted, next] = [pattern.phrase[part], pattern.phrase[part + 1]];
      const word = words[from];
      if (word === undefined) fits.push({ pattern, spans, isWhole: wanted === undefined });
      else if (isSlot(wanted)) {
        for (let to = from + 1; to <= words.length; to++) {
          lay(pattern, part + 1, to, [...spans, [wanted, from, to]]);
          // Free words would swallow the rest of the command, mistakes and all.
          const isFree = pattern.verb[wanted] === "subject";
          if (isFree && !isSlot(next) && next?.includes(words[to] ?? "")) break;
        }
      } else if (wanted?.includes(word)) lay(pattern, part + 1, from + 1, spans);
    };
    for (const pattern of this.patterns(words[0] ?? "")) lay(pattern, 0, 0, []);
    return fits;
  }
}
