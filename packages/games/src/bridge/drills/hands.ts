// Kinds of hand, in the language of `dealer`.

import type { ConventionCard } from "@parlor/core/bridge";

export const MAJORS: readonly string[] = ["spades", "hearts"];
export const MINORS: readonly string[] = ["diamonds", "clubs"];
export const SUITS: readonly string[] = [...MAJORS, ...MINORS];
export const BALANCED = "any 4333 + any 4432 + any 5332";
export const ONE_SUITED = "any 6322 + any 6331";

export const all = (...terms: readonly string[]): string => `(${terms.join(" && ")})`;
export const either = (...terms: readonly string[]): string => `(${terms.join(" || ")})`;

/** All of the terms hold for one of the suits. */
export const inOneOf = (
  suits: readonly string[],
  terms: (suit: string) => readonly string[],
): string => either(...suits.map((suit) => all(...terms(suit))));

export const otherMajor = (major: string): string => (major === "spades" ? "hearts" : "spades");

export const points = (who: string, least: number, most: number): string =>
  `hcp(${who}) >= ${least} && hcp(${who}) <= ${most}`;

/** What brings the side to these totals, opposite the weakest 1NT opening. */
export const pointsOpposite = (
  who: string,
  { notrump }: ConventionCard,
  least: number,
  most: number,
): string => points(who, least - notrump.min, most - notrump.min);

export const hasNoMajor = (who: string): string => `spades(${who}) <= 3 && hearts(${who}) <= 3`;

export const opensNotrump = (who: string, { notrump }: ConventionCard): string =>
  `${points(who, notrump.min, notrump.max)} && shape(${who}, ${BALANCED} - 5xxx - x5xx)`;

/** Too weak and too flat to come into the auction. */
export const staysSilent = (who: string): string =>
  all(
    `hcp(${who}) <= 10`,
    `shape(${who}, ${BALANCED} + any 4441 + any 5422 + any 5431)`,
    either(`hcp(${who}) <= 6`, `shape(${who}, xxxx - any 5xxx)`),
  );

/** One of a suit, with five or six cards in it and no other suit as long. */
export const opens = (who: string, suit: string, { notrump, twos }: ConventionCard): string =>
  all(
    points(who, 13, twos === "strong" ? 16 : 19),
    `shape(${who}, any 5332 + any 5422 + any 5431 + any 6322 + any 6331 + any 6421)`,
    `${suit}(${who}) >= 5`,
    `!(${points(who, notrump.min, notrump.max)} && shape(${who}, any 5332))`,
  );

/** The trumps that it takes to raise an opening of one of a major. */
export const supportOn = ({ base }: ConventionCard): number => (base === "acol" ? 4 : 3);

/** Two of the top three honours. With all three the hand is often too good for a weak bid. */
export const goodSuit = (who: string, suit: string, length: number): string =>
  `${suit}(${who}) == ${length} && top3(${who}, ${suit}) == 2`;

export const overcalls = (who: string, suit: string, least: number): string =>
  all(
    `${suit}(${who}) == 5`,
    `top3(${who}, ${suit}) >= 2`,
    points(who, least, 14),
    `shape(${who}, any 5332 + any 5422 + any 5431)`,
  );

export const doublesForTakeout = (who: string, suit: string): string =>
  all(`${suit}(${who}) <= 2`, `shape(${who}, any 4441 + any 4432)`, points(who, 12, 14));

/** Five cards in each, with most of the hand's points in them. */
export const twoSuited = (who: string, one: string, other: string): string =>
  all(
    `${one}(${who}) == 5`,
    `${other}(${who}) == 5`,
    `hcp(${who}, ${one}) >= 4`,
    `hcp(${who}, ${other}) >= 4`,
  );
