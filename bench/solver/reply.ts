// Parlor's side of the benchmark, which runs in Node and in a page.
import { unwrap } from "parlor/core";
import { SEATS, STRAINS, SUITS } from "parlor/core/bridge";
import { parseDeal } from "parlor/parsers/bridge";
import { createSolver, type Solver } from "parlor/solver";

/** The answers to some questions. The figures are for all the questions so far. */
export interface Reply {
  readonly answers: readonly string[];
  readonly milliseconds: number;
  readonly peakBytes: number;
  readonly cardsSearched?: number;
}

/** A table's twenty cells, or the value of each of West's cards in the order of the pack. */
function answer(solver: Solver, question: string): number[] {
  const [kind, ...words] = question.split(" ");
  const hands = unwrap(parseDeal(words.join(" ")));
  const strain = STRAINS.find((one) => one === kind);
  if (strain) {
    const values = solver.cardValues({ hands, strain, trick: { leader: "W", cards: [] } });
    return unwrap(values).map(({ tricks }) => tricks);
  }
  const table = unwrap(solver.table(hands));
  return [...SUITS, "NT" as const].flatMap((one) => SEATS.map((seat) => table[seat][one]));
}

/** Answers on one solver. Whoever calls it measures the time. */
export function replier(): (questions: readonly string[]) => Omit<Reply, "milliseconds"> {
  const solver = createSolver();
  return (questions) => ({
    answers: questions.map((question) => answer(solver, question).join(" ")),
    ...solver.usage(),
  });
}
