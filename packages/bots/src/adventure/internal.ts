// For Parlor's own packages and apps. None of this is promised to anyone else.

export { checkScott } from "./scott/check.ts";
export { isWonByTreasures, lastWordsOf, type ScottGoal, scottGoal } from "./scott/goal/goal.ts";
export { ScottSolver, solveScott } from "./scott/solve.ts";
export { Meter } from "./search/budget.ts";
export { firstLost } from "./search/dead-ends.ts";
export type { Findings, Solution, Unused } from "./search/findings.ts";
export { type CommandFor, chanceMatters } from "./world/analysis.ts";
export { checkWorld } from "./world/check.ts";
export { type Change, shortestWay } from "./world/shortest-way.ts";
export { solveWorld } from "./world/solve.ts";
