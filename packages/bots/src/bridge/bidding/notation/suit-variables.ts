import { SUITS, type Suit } from "@parlor/core/bridge";
import { bySuit } from "@parlor/core/bridge/internal";
import { memo } from "../memo.ts";

// The letters that stand for suits in a system: M a major, m a minor, oM and om the other one, and
// x, y, z and w any suit. Different letters are different suits.

export type Binding = Readonly<Record<string, Suit>>;

const LETTERS = /(?<![A-Za-z'])(?:o[Mm]|[Mmxyzw])(?![A-Za-z])/g;
const SUIT_WORDS: ReadonlySet<string> = new Set([..."MmxyzwSHDC", "oM", "om"]);

const OTHER: Readonly<Record<Suit, Suit>> = { S: "H", H: "S", D: "C", C: "D" };
const CHOICES: Readonly<Record<string, readonly Suit[]>> = { M: ["H", "S"], m: ["C", "D"] };
const UP_THE_LINE = SUITS.toReversed();

const literal = (word: string): Suit | undefined => SUITS.find((suit) => suit === word);

export const isSuitWord = (word: string): boolean => SUIT_WORDS.has(word);

export function suitFor(word: string, binding: Binding): Suit {
  if (word.startsWith("o")) return OTHER[suitFor(word.slice(1), binding)];
  const suit = binding[word] ?? literal(word);
  if (!suit) throw new Error(`The system uses "${word}" where it stands for no suit`);
  return suit;
}

/** Every binding grows from this one, so that equal steps give the same object and can be looked up. */
export const UNBOUND: Binding = {};

const extensionsOf = memo((binding: Binding) =>
  memo((word: string) => bySuit((suit) => extend(word, suit, binding))),
);

/** The binding in which the word stands for this suit, or `null` if it cannot. */
export const bind = (word: string, suit: Suit, binding: Binding): Binding | null =>
  extensionsOf(binding)(word)[suit];

function extend(word: string, suit: Suit, binding: Binding): Binding | null {
  if (literal(word)) return word === suit ? binding : null;
  if (word.startsWith("o")) return bind(word.slice(1), OTHER[suit], binding);
  if (word in binding) return binding[word] === suit ? binding : null;
  const isFree = (CHOICES[word] ?? SUITS).includes(suit) && !Object.values(binding).includes(suit);
  return isFree ? { ...binding, [word]: suit } : null;
}

/** Every way to give suits to the words that have none yet, lowest suits first. */
export function bindingsOf(words: readonly string[], given: Binding): readonly Binding[] {
  let bindings = [given];
  for (const word of words) {
    bindings = bindings.flatMap((soFar) =>
      UP_THE_LINE.map((suit) => bind(word, suit, soFar)).filter((binding) => binding !== null),
    );
  }
  return bindings;
}

/** The letters in a promise, a condition or a call, each once. */
export const lettersIn = (text: string): string[] => [...new Set(text.match(LETTERS))];
