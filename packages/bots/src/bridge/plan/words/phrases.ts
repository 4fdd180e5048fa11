import type { Card, Suit } from "@parlor/core/bridge";
import { SUIT_NAMES, showCard } from "@parlor/core/bridge/internal";
import { listed } from "@parlor/core/internal";
import type { Place } from "../position.ts";
import type { Split } from "../rounds.ts";

const NUMBERS = "no one two three four five six seven eight nine ten eleven twelve thirteen".split(
  " ",
);

export const number = (count: number): string => NUMBERS[count] ?? String(count);

/** Such as "two tricks". */
export const counted = (count: number, noun: string): string =>
  `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

/** The same, with "a trick" for one. */
export const some = (count: number, noun: string): string =>
  count === 1 ? `a ${noun}` : counted(count, noun);

export const sentence = (clause: string): string =>
  `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`;

/** In the singular, such as "spade" or "trump". */
export const suitNoun = (suit: Suit, trumps: Suit | null): string =>
  suit === trumps ? "trump" : SUIT_NAMES[suit].slice(0, -1);

export const theCards = (cards: readonly Card[], conjunction: "and" | "or" = "and"): string =>
  `the ${listed(cards.map(showCard), conjunction)}`;

export const HAND_NAMES: Readonly<Record<Place, string>> = { hand: "your hand", dummy: "dummy" };
export const OWNERS: Readonly<Record<Place, string>> = { hand: "your", dummy: "dummy's" };

/** Such as "clubs break 3-2", or "the suit breaks 3-2" where it has just been named. */
export function describeSplit(
  { longer, shorter, isAsDealt }: Split,
  noun: string,
  isNamed = false,
): string {
  const shape = `${longer - shorter > 1 ? "no worse than " : ""}${longer}-${shorter}`;
  if (!isAsDealt) return `their last ${counted(longer + shorter, noun)} break ${shape}`;
  return isNamed ? `the suit breaks ${shape}` : `${noun}s break ${shape}`;
}
