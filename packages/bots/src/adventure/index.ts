export { type Budget, budgetOfStates } from "./search/budget.ts";
export type { Findings } from "./search/findings.ts";
export { checkWorld } from "./world/check.ts";
