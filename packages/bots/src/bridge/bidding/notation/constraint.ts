import type { Facts } from "../auction/types.ts";
import type { Holding } from "../hand/holding.ts";
import { BLANK, bothOf, eitherOf, type Picture } from "../hand/picture.ts";
import { memo } from "../memo.ts";
import { type HandTest, handTestOf } from "./hand-tests.ts";
import type { Binding } from "./suit-variables.ts";
import { clausesIn } from "./terms.ts";
import { eitherInWords, type HandType, merged, plainFact } from "./wording.ts";

/** Any one of these will do. */
type Clause = readonly HandTest[];

/**
 * A condition on a hand: any one of these kinds, each by all of its clauses. The same one chooses a
 * call, explains it and narrows a hidden hand.
 */
export type Constraint = readonly (readonly Clause[])[];

const ANY_HAND: Constraint = [[]];

const constraintsIn = memo((text: string) => {
  const kinds = text.split(";").map(clausesIn);
  return memo((binding: Binding) =>
    kinds.map((clauses) => clauses.map((terms) => terms.map((term) => handTestOf(term, binding)))),
  );
});

/** Reads `5+ M, 8+ hcp or 6+ M; balanced`. A comma binds less than "or", and a semicolon least. */
export const constraintOf = (text: string | undefined, binding: Binding): Constraint =>
  text ? constraintsIn(text)(binding) : ANY_HAND;

/** How far a hand falls short, in points. It may stop counting once past `limit`. */
export function missOf(constraint: Constraint, hand: Holding, facts: Facts, limit: number): number {
  let least = Number.POSITIVE_INFINITY;
  for (const clauses of constraint) {
    let sum = 0;
    for (const clause of clauses) {
      sum += missOfClause(clause, hand, facts);
      if (sum > limit) break;
    }
    if (sum === 0) return 0;
    least = Math.min(least, sum);
  }
  return least;
}

function missOfClause(clause: Clause, hand: Holding, facts: Facts): number {
  let least = Number.POSITIVE_INFINITY;
  for (const test of clause) {
    least = Math.min(least, test.miss(hand, facts));
    if (least === 0) break;
  }
  return least;
}

export const holds = (constraint: Constraint, hand: Holding, facts: Facts): boolean =>
  missOf(constraint, hand, facts, 0) === 0;

export const holdsButForPoints = (constraint: Constraint, hand: Holding, facts: Facts): boolean =>
  constraint.some((clauses) =>
    clauses.every((tests) => tests.some((test) => test.isPoints || test.miss(hand, facts) === 0)),
  );

export const pictureOf = (constraint: Constraint, facts: Facts): Picture =>
  eitherOf(
    constraint.map((clauses) =>
      clauses.reduce(
        (picture, clause) => bothOf(picture, eitherOf(clause.map((test) => test.picture(facts)))),
        BLANK,
      ),
    ),
  );

/** Terms joined by "or" are said as one. */
function wayOfClause(clause: Clause, facts: Facts): HandType {
  const ways = clause.map((test) => test.way(facts));
  if (ways.length === 1) return ways.flat();
  const words = eitherInWords(ways);
  return words ? [plainFact(words)] : [];
}

export const waysOf = (constraint: Constraint, facts: Facts): HandType[] =>
  constraint.map((clauses) => merged(clauses.flatMap((clause) => wayOfClause(clause, facts))));
