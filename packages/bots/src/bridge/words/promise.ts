import type { Call } from "@parlor/core/bridge";
import { waysOf } from "../bidding/notation/constraint.ts";
import {
  covers,
  type HandFact,
  type HandType,
  inWords,
  plainFact,
} from "../bidding/notation/wording.ts";
import type { RuleTurn } from "../bidding/turn.ts";

const isStrength = ({ phrase }: HandFact): boolean => /^# (HCP$|points)/.test(phrase);
const isLength = ({ phrase }: HandFact): boolean =>
  /^# (spades|hearts|diamonds|clubs)$/.test(phrase);
const comparesSuits = ({ phrase }: HandFact): boolean => /longer than|as long as/.test(phrase);

const deniesMajor = ({ phrase, range }: HandFact): boolean =>
  /^# (hearts|spades)$/.test(phrase) && range.min === 0 && range.max === 3;

/** As players write a card: the strength first and only once, and no more of the shape than they would ask about. */
function tidied(way: HandType): HandType {
  const hcp = way.filter(({ phrase }) => phrase === "# HCP");
  const strength = hcp.length > 0 ? hcp : way.filter(isStrength);
  const shape = way.filter((fact) => !isStrength(fact) && !comparesSuits(fact));
  const hasNoMajor = shape.filter(deniesMajor).length === 2;
  const rest = hasNoMajor
    ? [...shape.filter((fact) => !deniesMajor(fact)), plainFact("no four-card major")]
    : shape;
  return [...strength, ...rest].map((fact) => ({
    ...fact,
    phrase: fact.phrase
      .replace(/points in support of \w+/, "support points")
      .replace("a longest suit of #", "# cards in one suit"),
  }));
}

/** Two kinds of hand as one, if they differ only in their suit. */
function joined(one: HandType, other: HandType): HandType | null {
  const onlyIn = (way: HandType, rival: HandType): HandType =>
    way.filter((fact) => !covers([fact], rival));
  const differences = [onlyIn(one, other), onlyIn(other, one)];
  const suits = new Set(
    differences
      .flat()
      .filter(isLength)
      .map(({ phrase }) => phrase),
  );
  if (suits.size !== 2 || differences.some((facts) => facts.length !== 1)) return null;
  return [...one.filter((fact) => covers([fact], other)), plainFact(inWords(differences, " or "))];
}

/** What a call promises, in a line. The ordinary hand is the first rule's, or any kind that includes it. */
export function promiseInBrief(turn: RuleTurn, call: Call): string {
  const ways = turn.readingOf(call).rivals.flatMap(({ form }) => waysOf(form.shows, turn.facts));
  const ordinary = tidied(
    ways.reduce((widest, way) => (covers(way, widest) ? way : widest), ways[0] ?? []),
  );
  const [other, ...more] = ways.map(tidied).filter((way) => !covers(ordinary, way));
  if (!other) return inWords([ordinary]);
  const both = more.length === 0 && joined(ordinary, other);
  return both ? inWords([both]) : `usually ${inWords([ordinary])}`;
}
