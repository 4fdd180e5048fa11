import type { Suit } from "@parlor/core/bridge";
import { bySuit } from "@parlor/core/bridge/internal";

export interface Range {
  readonly min: number;
  readonly max: number;
}

/** What is known of a hand: a range for each measure, by a key such as `hcp` or `length S`. */
export type Picture = ReadonlyMap<string, Range>;

export const ANYTHING: Range = { min: 0, max: 40 };
export const BLANK: Picture = new Map();

/** By how much a count misses a range. */
export const outside = ({ min, max }: Range, count: number): number =>
  Math.max(0, min - count, count - max);

export const rangeIn = (picture: Picture, key: string): Range => picture.get(key) ?? ANYTHING;

/** Where the two cannot both be true, as after a person's odd call, the later is believed. */
export function bothOf(earlier: Picture, later: Picture): Picture {
  if (earlier.size === 0 || later.size === 0) return later.size === 0 ? earlier : later;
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
  const [first = BLANK, ...others] = pictures;
  if (others.length === 0) return first;
  const either = new Map<string, Range>();
  for (const key of first.keys()) {
    if (others.every((other) => other.has(key)))
      either.set(key, spanOf(pictures.map((one) => rangeIn(one, key))));
  }
  return either;
}

/** The narrowest range that takes in them all. */
const spanOf = (ranges: readonly Range[]): Range => ({
  min: Math.min(...ranges.map(({ min }) => min)),
  max: Math.max(...ranges.map(({ max }) => max)),
});

const LENGTH_KEYS = bySuit((suit) => `length ${suit}`);

export const lengthIn = (picture: Picture, suit: Suit): Range =>
  rangeIn(picture, LENGTH_KEYS[suit]);

/** Whether a hand is known to have at least one of something, such as `stopper S`. */
export const isPromised = (picture: Picture, key: string): boolean => rangeIn(picture, key).min > 0;

/** Points for play in a suit, however they were counted. */
export const strengthIn = (picture: Picture): Range => rangeIn(picture, "strength");

/** Points for play in notrump. */
export const highCardsIn = (picture: Picture): Range => rangeIn(picture, "high cards");
