import type { Operation } from "./script.ts";

/** An expression's value on the deal in hand. Truth is 1, and falsehood 0. */
export type Value = () => number;

/** Something that a script asked for on one deal and cannot have. Its message is for the user. */
export class ScriptFault extends Error {}

function divisor(value: number, line: number): number {
  if (value === 0) throw new ScriptFault(`line ${line} divides by zero`);
  return value;
}

/**
 * Whole numbers of 32 bits, as in C. Each operator has a closure of its own, since one closure that
 * called the operator would cost a further call on every deal.
 */
function applied({ operator, line }: Operation, left: Value, right: Value): Value {
  switch (operator) {
    case "+":
      return () => (left() + right()) | 0;
    case "-":
      return () => (left() - right()) | 0;
    case "*":
      return () => Math.imul(left(), right());
    case "/":
      return () => (left() / divisor(right(), line)) | 0;
    case "%":
      return () => (left() % divisor(right(), line)) | 0;
    case "==":
      return () => (left() === right() ? 1 : 0);
    case "!=":
      return () => (left() !== right() ? 1 : 0);
    case "<":
      return () => (left() < right() ? 1 : 0);
    case "<=":
      return () => (left() <= right() ? 1 : 0);
    case ">":
      return () => (left() > right() ? 1 : 0);
    case ">=":
      return () => (left() >= right() ? 1 : 0);
  }
}

/** Works through the steps in a loop, so that a chain of any length needs no stack. */
export function chained(
  first: Value,
  steps: readonly Operation[],
  operandOf: (step: Operation) => Value,
): Value {
  const [only] = steps;
  if (only && steps.length === 1) return applied(only, first, operandOf(only));
  let total = 0;
  const links = steps.map((step) => applied(step, () => total, operandOf(step)));
  return () => {
    total = first();
    for (const link of links) total = link();
    return total;
  };
}

/** Each operand is worked out once, and only while the range still holds. */
export function ranged(
  first: Value,
  steps: readonly Operation[],
  operandOf: (step: Operation) => Value,
): Value {
  let last = 0;
  const links = steps.map((step) => {
    const operand = operandOf(step);
    const next = (): number => {
      last = operand();
      return last;
    };
    return applied(step, () => last, next);
  });
  const holds = allOf(links);
  return () => {
    last = first();
    return holds();
  };
}

export const allOf =
  (terms: readonly Value[]): Value =>
  () => {
    for (const term of terms) if (term() === 0) return 0;
    return 1;
  };

export const anyOf =
  (terms: readonly Value[]): Value =>
  () => {
    for (const term of terms) if (term() !== 0) return 1;
    return 0;
  };
