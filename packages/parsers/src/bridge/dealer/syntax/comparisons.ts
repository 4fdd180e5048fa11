import type { Comparison, Expression, Operation } from "../script.ts";

/** A step of a run such as `15 <= hcp(south) <= 17`. */
export interface Compared extends Operation {
  readonly operator: Comparison;
}

export const COMPARISONS: readonly Comparison[] = ["==", "!=", "<", "<=", ">", ">="];

const isEquality = ({ operator }: Operation): boolean => operator === "==" || operator === "!=";

const isLiteral = (expression: Expression): boolean =>
  expression.kind === "number" || (expression.kind === "negative" && isLiteral(expression.operand));

/** Whether it is a test, and so can only be 1 or 0. `truths` says that of each variable. */
export function isTruth(expression: Expression, truths: readonly boolean[]): boolean {
  switch (expression.kind) {
    case "number":
      return expression.value <= 1;
    case "variable":
      return truths[expression.index] ?? false;
    case "chain":
      return COMPARISONS.some((operator) => operator === expression.steps[0]?.operator);
    case "choice":
      return isTruth(expression.ifTrue, truths) && isTruth(expression.ifFalse, truths);
    default:
      return ["not", "all", "any", "range", "shape", "hascard"].includes(expression.kind);
  }
}

/** A run that has `==` or `!=` before it, unless it is the first, and neither within it. */
interface Side {
  readonly first: Expression;
  readonly steps: Compared[];
  readonly joinedBy: Compared | null;
}

function sidesOf(first: Expression, steps: readonly Compared[]): Side[] {
  const sides: Side[] = [{ first, steps: [], joinedBy: null }];
  for (const step of steps) {
    if (isEquality(step)) sides.push({ first: step.operand, steps: [], joinedBy: step });
    else sides.at(-1)?.steps.push(step);
  }
  return sides;
}

const chain = (first: Expression, steps: readonly Operation[]): Expression =>
  steps.length === 0 ? first : { kind: "chain", first, steps };

/** From the left, with `==` and `!=` the looser, and each answer compared as 1 or 0. */
export function readAsInC(first: Expression, steps: readonly Compared[]): Expression {
  const [left, ...others] = sidesOf(first, steps);
  return chain(
    chain(first, left?.steps ?? []),
    others.flatMap((side) =>
      side.joinedBy ? [{ ...side.joinedBy, operand: chain(side.first, side.steps) }] : [],
    ),
  );
}

/** C's reading makes sense of arithmetic on bare numbers, and of one test set against another. */
function suitsC(first: Expression, steps: readonly Compared[], truths: boolean[]): boolean {
  if (isLiteral(first) && steps.every(({ operand }) => isLiteral(operand))) return true;
  const sides = sidesOf(first, steps);
  if (sides.some((side) => side.steps.length > 1)) return false;
  const isTest = (side: Side): boolean => side.steps.length > 0 || isTruth(side.first, truths);
  if (sides.every(isTest)) return true;
  // In `spades(north) == 5 == 1`, nobody means that 5 is 1.
  const [, second, ...rest] = sides;
  const isCounted = sides[0]?.steps.length === 0 && second?.steps.length === 0;
  const isBareTruth = (side: Side): boolean => side.steps.length === 0 && isLiteral(side.first);
  return isCounted && rest.every(isTest) && (isLiteral(second.first) || !rest.some(isBareTruth));
}

/** The count that a comparison such as `hcp(north) >= 15` begins with. */
function comparedIn(term: Expression | undefined): Expression | null {
  const isCompared = term?.kind === "chain" && isTruth(term, []) && !isLiteral(term.first);
  return isCompared ? term.first : null;
}

/**
 * Finds a comparison that is shared as in speech: `hcp(north) == 15 or 16`, or
 * `spades(north) or hearts(north) >= 5`. C takes the bare part as true unless it is 0.
 */
export const sharesComparison = (terms: readonly Expression[]): boolean =>
  terms.some((term, at) => {
    if (term.kind === "number") return term.value > 1 && comparedIn(terms[at - 1]) !== null;
    const next = comparedIn(terms[at + 1]);
    return (
      term.kind === "measure" &&
      next?.kind === "measure" &&
      next.measure === term.measure &&
      ["hcp", "length"].includes(term.measure)
    );
  });

/**
 * C takes `not hcp(north) < 10` as `(not hcp(north)) < 10`, which is true of every hand. This finds
 * a count that is denied in that way. Beside other tests, or as a factor, a `not` is meant as 1 or 0.
 */
export function deniedCount(
  first: Expression,
  steps: readonly Compared[],
  truths: boolean[],
): Expression | null {
  const terms = first.kind === "chain" ? first.steps : [];
  const head = first.kind === "chain" ? first.first : first;
  if (head.kind !== "not" || steps.length === 0) return null;
  const others = (terms.length > 0 ? terms : steps).map(({ operand }) => operand);
  if (
    isLiteral(head.operand)
      ? steps.every(({ operand }) => isLiteral(operand))
      : isTruth(head.operand, truths)
  )
    return null;
  if (terms.some(({ operator }) => operator !== "+" && operator !== "-")) return null;
  return others.every((one) => !isLiteral(one) && isTruth(one, truths)) ? null : head.operand;
}

/**
 * What a run of comparisons means, or `null` if that is not plain. C would take
 * `15 <= hcp(south) <= 17` as true of every hand, so a run that goes one way is a range.
 */
export function readComparisons(
  first: Expression,
  steps: readonly Compared[],
  truths: boolean[],
): Expression | null {
  if (steps.length < 2 || suitsC(first, steps, truths)) return readAsInC(first, steps);
  const goes = (...operators: Comparison[]): boolean =>
    steps.every(({ operator }) => operators.includes(operator));
  return goes("<", "<=", "==") || goes(">", ">=", "==") ? { kind: "range", first, steps } : null;
}
