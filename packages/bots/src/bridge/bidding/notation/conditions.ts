import { type Call, STRAINS, type Suit } from "@parlor/core/bridge";
import type { Facts } from "../auction/types.ts";
import { memo } from "../memo.ts";
import { type AuctionQuery, QUERIES } from "./queries.ts";
import { type Binding, suitFor } from "./suit-variables.ts";
import { clausesIn, type Term } from "./terms.ts";

interface AuctionTest {
  readonly query: AuctionQuery;
  readonly suit: Suit;
  readonly min: number;
  readonly max: number;
  readonly isDenied: boolean;
}

/** What must be true of an auction: in each clause, one test. */
export type Condition = readonly (readonly AuctionTest[])[];

const YES = { min: 1, max: Number.POSITIVE_INFINITY };

function testOf(term: Term, binding: Binding): AuctionTest {
  const { isDenied } = term;
  if (term.kind === "comparison") {
    const rankOf = (word: string): number => STRAINS.indexOf(suitFor(word, binding));
    const isHigher = rankOf(term.greater) >= rankOf(term.lesser) + Number(term.isStrict);
    return { query: () => isHigher, suit: "S", min: YES.min, max: YES.max, isDenied };
  }
  const query = QUERIES[term.subject];
  if (!query) throw new Error(`The system asks "${term.subject}", which is no condition`);
  const { min, max } = term.range ?? YES;
  return { query, suit: suitFor(term.suit ?? "S", binding), min, max, isDenied };
}

const conditionsIn = memo((text: string) => {
  const clauses = clausesIn(text);
  return memo((binding: Binding) =>
    clauses.map((terms) => terms.map((term) => testOf(term, binding))),
  );
});

/** Reads `unbid x, x > y, not vulnerable or 1-2 level`. */
export const conditionOf = (text: string | undefined, binding: Binding): Condition =>
  text ? conditionsIn(text)(binding) : [];

function isAnyPassed(tests: readonly AuctionTest[], facts: Facts, call: Call): boolean {
  for (const { query, suit, min, max, isDenied } of tests) {
    const answer = Number(query(facts, suit, call));
    if ((answer >= min && answer <= max) !== isDenied) return true;
  }
  return false;
}

export function isMet(condition: Condition, facts: Facts, call: Call): boolean {
  for (const tests of condition) if (!isAnyPassed(tests, facts, call)) return false;
  return true;
}
