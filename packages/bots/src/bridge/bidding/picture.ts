import type { Suit } from "@parlor/core/bridge";

export interface Range {
  readonly min: number;
  readonly max: number;
}

/** What is known of a hand: a range for each measure, by a key such as `hcp` or `length S`. */
export type Picture = ReadonlyMap<string, Range>;

export const ANYTHING: Range = { min: 0, max: 40 };
export const BLANK: Picture = new Map();

export const rangeIn = (picture: Picture, key: string): Range => picture.get(key) ?? ANYTHING;

/** Where the two cannot both be true, as after a person's odd call, the later is believed. */
export function bothOf(earlier: Picture, later: Picture): Picture {
  const both = new Map(earlier);
  for (const [key, range] of later) {
    const known = rangeIn(earlier, key);
    const [min, max] = [Math.max(known.min, range.min), Math.min(known.max, range.max)];
    both.set(key, min <= max ? { min, max } : range);
  }
  return both;
}

/** What holds whichever of them is true. */
export function eitherOf(pictures: readonly Picture[]): Picture {
  const keys = [...(pictures[0]?.keys() ?? [])].filter((key) =>
    pictures.every((one) => one.has(key)),
  );
  return new Map(keys.map((key) => [key, spanOf(pictures.map((one) => rangeIn(one, key)))]));
}

/** The narrowest range that takes in them all. */
export const spanOf = (ranges: readonly Range[]): Range => ({
  min: Math.min(...ranges.map(({ min }) => min)),
  max: Math.max(...ranges.map(({ max }) => max)),
});

export const lengthIn = (picture: Picture, suit: Suit): Range => rangeIn(picture, `length ${suit}`);

/** Points for play in a suit, however they were counted. */
export const strengthIn = (picture: Picture): Range => rangeIn(picture, "strength");

/** Points for play in notrump. */
export const highCardsIn = (picture: Picture): Range => rangeIn(picture, "high cards");
