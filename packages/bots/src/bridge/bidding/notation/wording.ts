import { ANYTHING, type Range } from "../hand/picture.ts";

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

/** How players say these. */
export const SHAPE_IDIOMS: readonly (readonly [RegExp, string])[] = [
  [/^a shortest suit of 0$/, "a void"],
  [/^a shortest suit of 0-1$/, "a singleton or void"],
  [/^a shortest suit of 1\+$/, "no void"],
  [/^a shortest suit of 2\+$/, "no singleton or void"],
  [/^a shortest suit of other than 3$/, "not 4-3-3-3"],
  [/^a shortest suit of 3$/, "4-3-3-3"],
];

const factInWords = (fact: HandFact): string =>
  SHAPE_IDIOMS.reduce((words, [count, idiom]) => words.replace(count, idiom), countInWords(fact));

/** Such as "0 or 4 aces", for exact counts of one thing. Otherwise each is said in full. */
export function eitherInWords(ways: readonly HandType[]): string {
  const facts = ways.flat();
  const [first] = facts;
  const isOneCount = facts.every(
    ({ phrase, range }) => phrase === first?.phrase && range.min === range.max,
  );
  return first?.phrase.startsWith("#") && isOneCount && facts.length === ways.length
    ? first.phrase.replace("#", facts.map(({ range }) => range.min).join(" or "))
    : inWords(ways, " or ");
}

function countInWords({ phrase, range: { min, max } }: HandFact): string {
  if (max >= ANYTHING.max) return phrase.replace("#", `${min}+`);
  if (min < max) return phrase.replace("#", `${min}-${max}`);
  const counted = min === 1 ? phrase.replace(/^(# \w+|# key card)s$/, "$1") : phrase;
  return counted.replace("#", String(min));
}

/** Such as "11+ HCP, 0-2 hearts; or 18+ HCP". Empty if any hand will do. */
export function inWords(ways: readonly HandType[], joint = "; or "): string {
  const widest = widestOf(ways);
  const said = widest.map((way) => [...new Set(way.map(factInWords))].join(", "));
  // The first is the one that the system thinks of first.
  return said.length > MOST_HAND_TYPES ? `usually ${said[0]}` : said.join(joint);
}
