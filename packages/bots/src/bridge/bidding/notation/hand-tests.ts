import { SUITS, type Suit } from "@parlor/core/bridge";
import { SUIT_NAMES } from "@parlor/core/bridge/internal";
import type { Facts } from "../auction/types.ts";
import type { Holding } from "../hand/holding.ts";
import { ANYTHING, BLANK, type Picture, type Range, rangeIn } from "../hand/picture.ts";
import { memo } from "../memo.ts";
import { JOINT_MEASURES, MEASURES, type Measure } from "./measures.ts";
import { type Binding, suitFor } from "./suit-variables.ts";
import type { Term } from "./terms.ts";
import { type HandType, inWords, plainFact } from "./wording.ts";

/** One term of a promise, with its suit known. */
export interface HandTest {
  readonly isPoints: boolean;
  /** How far a hand falls short of it, in points. */
  miss(hand: Holding, facts: Facts): number;
  picture(facts: Facts): Picture;
  way(facts: Facts): HandType;
}

const YES: Range = { min: 1, max: 1 };
const NO: Range = { min: 0, max: 0 };
const COMPARISON_WEIGHT = 3;

export function handTestOf(term: Term, binding: Binding): HandTest {
  if (term.kind === "comparison") {
    const [one, other] = [suitFor(term.greater, binding), suitFor(term.lesser, binding)];
    return term.isDenied
      ? comparison(other, one, !term.isStrict)
      : comparison(one, other, term.isStrict);
  }
  const name = term.subject.replace("@", "").trim() || "length";
  const suit = suitFor(term.suit ?? "S", binding);
  const test = (range: Range): HandTest => counted(term.suit ? `${name} @` : name, suit, range);
  if (!term.range) return test(term.isDenied ? NO : YES);
  return term.isDenied ? denial(test(term.range)) : test(term.range);
}

function comparison(longer: Suit, shorter: Suit, isStrict: boolean): HandTest {
  const how = isStrict ? "longer than" : "at least as long as";
  return {
    isPoints: false,
    miss: ({ lengths }) =>
      COMPARISON_WEIGHT * Math.max(0, lengths[shorter] + Number(isStrict) - lengths[longer]),
    picture: () => BLANK,
    way: () => [plainFact(`${SUIT_NAMES[longer]} ${how} ${SUIT_NAMES[shorter]}`)],
  };
}

const denial = ({ miss, way }: HandTest): HandTest => ({
  isPoints: false,
  miss: (hand, facts) => (miss(hand, facts) === 0 ? COMPARISON_WEIGHT : 0),
  picture: () => BLANK,
  way: (facts) => [plainFact(`not ${inWords([way(facts)])}`)],
});

function counted(subject: string, suit: Suit, range: Range): HandTest {
  const { own = subject, added } = JOINT_MEASURES[subject] ?? {};
  const measure = MEASURES[own];
  if (!measure) throw new Error(`The system counts "${subject}", which is no measure`);
  const { weight, count, isVacuous } = measure;
  const { min, max } = range;
  const ownRange = (more: number): Range => ({ min: Math.max(0, min - more), max: max - more });
  const pictureWith = memo((more: number) => pictureOf(own, suit, ownRange(more)));
  return {
    isPoints: weight === 1,
    miss(hand, facts) {
      if (isVacuous?.(facts)) return max === 0 ? weight : 0;
      const total = Number(count(hand, suit, facts)) + (added ? added(facts, suit) : 0);
      return total < min ? weight * (min - total) : total > max ? weight * (total - max) : 0;
    },
    picture: (facts) => (isVacuous?.(facts) ? BLANK : pictureWith(added?.(facts, suit) ?? 0)),
    way: (facts) =>
      isVacuous?.(facts)
        ? []
        : wayOf(measure, suit, withFloor(own, ownRange(added?.(facts, suit) ?? 0), facts)),
  };
}

/** An opener who shows "at most 13" has 10-13, and not 0-13. */
function withFloor(subject: string, range: Range, { me }: Facts): Range {
  const isPoints = ["points", "support @", "playing @"].includes(subject);
  const { min } =
    subject === "hcp" ? rangeIn(me.picture, "hcp") : isPoints ? me.strength : ANYTHING;
  const isCapped = range.min === 0 && range.max < ANYTHING.max && min <= range.max;
  return isCapped ? { min, max: range.max } : range;
}

function wayOf({ words }: Measure, suit: Suit, range: Range): HandType {
  if (range.min === 0 && range.max >= ANYTHING.max) return [];
  const [phrase = "", denied = phrase] = words.replaceAll("@", SUIT_NAMES[suit]).split("|");
  return [{ phrase: range.max === 0 ? denied : phrase, range }];
}

/** Points counted one way say roughly what they would be, counted another. */
function pictureOf(subject: string, suit: Suit, { min, max }: Range): Picture {
  const about = (less: number, more: number): Range => ({
    min: Math.max(0, min - less),
    max: Math.min(ANYTHING.max, max + more),
  });
  const picture = new Map([[subject.replace("@", suit), about(0, 0)]]);
  if (subject === "hcp") picture.set("strength", about(0, 1)).set("high cards", about(0, 0));
  if (subject === "points") picture.set("strength", about(0, 0)).set("high cards", about(1, 0));
  if (subject === "support @" || subject === "playing @")
    picture.set("strength", about(0, 0)).set("high cards", about(2, 0));
  if (min > 0 && (subject === "balanced" || subject === "semibalanced")) {
    for (const each of SUITS)
      picture.set(`length ${each}`, { min: 2, max: subject === "balanced" ? 5 : 6 });
  }
  return picture;
}
