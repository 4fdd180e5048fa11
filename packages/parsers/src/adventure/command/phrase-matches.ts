import type { Phrase, Slot } from "@parlor/core/adventure/internal";
import type { Lexicon } from "./lexicon.ts";
import type { TokenSpan } from "./tokens.ts";

/** A slot that the player left empty. */
export interface Gap {
  readonly slot: Slot;
  /** The token that it belongs before. */
  readonly at: number;
  /** The phrase's words that lead up to it and were not typed, as "with" in `unlock door`. */
  readonly lead: string;
}

/** One way to lay a verb's phrase over a command's words. */
export interface PhraseMatch {
  readonly verb: number;
  readonly phrase: Phrase;
  readonly first: TokenSpan | null;
  readonly second: TokenSpan | null;
  readonly gap: Gap | null;
  /** How many of the phrase's own words were typed. */
  readonly fit: number;
}

/** The likeliest first: whole ones, and those that account for more of the words. */
export function matchesOf(words: readonly string[], lexicon: Lexicon): PhraseMatch[] {
  const phrasings = lexicon.phrasings.get(words[0] ?? "") ?? [];
  const readings = phrasings.flatMap(({ verb, phrase }) => [
    ...matchPhrase(words, 0, 0, { verb, phrase, first: null, second: null, gap: null, fit: 0 }),
  ]);
  const isWhole = ({ gap }: PhraseMatch): number => Number(gap === null);
  // "Put" alone is more often the start of "put it in the box" than of "put it down".
  const isOpenEnded = ({ phrase }: PhraseMatch): number =>
    Number(words.length === 1 && phrase[1] === "first" && phrase.includes("second"));
  return readings.sort(
    (a, b) => b.fit - a.fit || isWhole(b) - isWhole(a) || isOpenEnded(b) - isOpenEnded(a),
  );
}

function* matchPhrase(
  words: readonly string[],
  at: number,
  step: number,
  soFar: PhraseMatch,
): Generator<PhraseMatch> {
  const part = soFar.phrase[step];
  if (at === words.length) {
    const reading = part === undefined ? soFar : leftUnsaid(soFar, step, at);
    if (reading) yield reading;
  } else if (typeof part === "string") {
    const next = soFar.phrase[step + 1];
    if (typeof next === "object" && !soFar.gap) {
      yield* matchPhrase(words, at, step + 1, { ...soFar, gap: { slot: part, at, lead: "" } });
    }
    for (let to = next === undefined ? words.length : at + 1; to <= words.length; to++) {
      yield* matchPhrase(words, to, step + 1, { ...soFar, [part]: { from: at, to } });
    }
  } else if (part?.includes(words[at] ?? "")) {
    yield* matchPhrase(words, at + 1, step + 1, { ...soFar, fit: soFar.fit + 1 });
  }
}

/** A command that stops short can be asked about, if what it lacks is an object. */
function leftUnsaid(reading: PhraseMatch, step: number, at: number): PhraseMatch | null {
  const unsaid = reading.phrase.slice(step);
  const slot = unsaid.find((part) => typeof part === "string");
  if (!slot) return null;
  const lead = unsaid.slice(0, unsaid.indexOf(slot)).map((words) => words[0]);
  return reading.gap ? null : { ...reading, gap: { slot, at, lead: lead.join(" ") } };
}
