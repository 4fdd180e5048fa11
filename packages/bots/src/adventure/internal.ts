// For Parlor's own packages and apps. None of this is promised to anyone else.
export { canAllMatter } from "./scott/all.ts";
export { checkScott } from "./scott/check.ts";
export { type ScottGoal, scottGoal } from "./scott/goal.ts";
export { solveScott } from "./scott/solve.ts";
export { Meter } from "./search/budget.ts";
export { firstLost } from "./search/dead-ends.ts";
export type { Findings, Solution, Unused } from "./search/findings.ts";
export { checkWorld } from "./world/check.ts";
export { solveWorld } from "./world/solve.ts";
export { chanceMatters } from "./world/survey.ts";
