import { ANYTHING, type Range, spanOf } from "../hand/picture.ts";

/** One thing said of a hand. `#` in the phrase stands for the range. */
export interface HandFact {
  readonly phrase: string;
  readonly range: Range;
}

/** One kind of hand that keeps a promise: all of these at once. */
export type HandType = readonly HandFact[];

/** A learner cannot take in more kinds of hand than this. */
const MOST_HAND_TYPES = 3;

export const plainFact = (phrase: string): HandFact => ({ phrase, range: ANYTHING });

const like = (claim: HandFact, way: HandType): HandFact | undefined =>
  way.find(({ phrase }) => phrase === claim.phrase);

/** Says each thing once, with the range that all its mentions allow. */
export const merged = (way: HandType): HandType =>
  [...new Set(way.map(({ phrase }) => phrase))].map((phrase) => {
    const ranges = way.flatMap((fact) => (fact.phrase === phrase ? fact.range : []));
    const [min, max] = [
      Math.max(...ranges.map(({ min }) => min)),
      Math.min(...ranges.map(({ max }) => max)),
    ];
    return { phrase, range: { min, max } };
  });

/** Whether every hand of the narrow kind is also of the wide kind. */
export const covers = (wide: HandType, narrow: HandType): boolean =>
  wide.every((claim) => {
    const other = like(claim, narrow)?.range;
    return other && other.min >= claim.range.min && other.max <= claim.range.max;
  });

/** Leaves out each kind of hand that another includes. */
const widestOf = (ways: readonly HandType[]): HandType[] =>
  ways.filter(
    (way, at) =>
      !ways.some((other, place) => covers(other, way) && (place < at || !covers(way, other))),
  );

/** What all the kinds of hand have in common. */
const commonTo = (ways: readonly HandType[]): HandType =>
  (ways[0] ?? []).flatMap((claim) => {
    const ranges = ways.flatMap((way) => like(claim, way)?.range ?? []);
    return ranges.length < ways.length ? [] : { phrase: claim.phrase, range: spanOf(ranges) };
  });

function factInWords({ phrase, range: { min, max } }: HandFact): string {
  if (max >= ANYTHING.max) return phrase.replace("#", `${min}+`);
  if (min < max) return phrase.replace("#", `${min}-${max}`);
  const counted = min === 1 ? phrase.replace(/^(# \w+)s$/, "$1") : phrase;
  return counted.replace("#", String(min));
}

/** Such as "11+ HCP, 0-2 hearts; or 18+ HCP". Empty if any hand will do. */
export function inWords(ways: readonly HandType[], joint = "; or "): string {
  const widest = widestOf(ways);
  const shown = widest.length > MOST_HAND_TYPES ? [commonTo(widest)] : widest;
  return shown.map((way) => way.map(factInWords).join(", ")).join(joint);
}
