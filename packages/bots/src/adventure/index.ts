export * from "./scott/index.ts";
export { type Budget, budgetOfStates, Meter, type Progress } from "./search/budget.ts";
export { firstLost } from "./search/dead-ends.ts";
export type { DeadEnd, Findings, Route, Solution, Unused } from "./search/findings.ts";
export { checkWorld } from "./world/check.ts";
export { solveWorld } from "./world/solve.ts";
export { chanceMatters } from "./world/survey.ts";
