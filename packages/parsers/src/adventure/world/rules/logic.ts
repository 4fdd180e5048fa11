import { ALWAYS, type Test } from "@parlor/core/adventure/internal";

const NEVER: Test = { kind: "any", tests: [] };

export const between = (cell: number, min: number, max: number = min): Test => ({
  kind: "between",
  cell,
  min,
  max,
});

const isEmpty = (test: Test, kind: "all" | "any"): boolean =>
  test.kind === kind && test.tests.length === 0;

function holdsChance(test: Test): boolean {
  if (test.kind === "not") return holdsChance(test.test);
  if (test.kind === "all" || test.kind === "any") return test.tests.some(holdsChance);
  return test.kind === "chance";
}

/** Chance comes last, so that a draw is made only when it decides the matter. */
function join(kind: "all" | "any", parts: readonly Test[]): Test {
  const flat = parts.flatMap((part) => (part.kind === kind ? part.tests : part));
  const decisive = flat.find((part) => isEmpty(part, kind === "all" ? "any" : "all"));
  if (decisive) return decisive;
  const tests = [...flat.filter((part) => !holdsChance(part)), ...flat.filter(holdsChance)];
  return tests.length === 1 && tests[0] ? tests[0] : { kind, tests };
}

export const all = (tests: readonly Test[]): Test => (tests.length ? join("all", tests) : ALWAYS);
export const any = (tests: readonly Test[]): Test => join("any", tests);

export function not(test: Test): Test {
  if (isEmpty(test, "all")) return NEVER;
  if (isEmpty(test, "any")) return ALWAYS;
  return test.kind === "not" ? test.test : { kind: "not", test };
}

export function chance(percent: number): Test {
  if (percent === 0) return NEVER;
  return percent === 100 ? ALWAYS : { kind: "chance", percent };
}

/** The test that holds whenever this one could, given luck. */
export function withLuck(test: Test, luck: Test = ALWAYS): Test {
  if (test.kind === "chance") return luck;
  if (test.kind === "not") return not(withLuck(test.test, not(luck)));
  if (test.kind !== "all" && test.kind !== "any") return test;
  return join(
    test.kind,
    test.tests.map((part) => withLuck(part, luck)),
  );
}
