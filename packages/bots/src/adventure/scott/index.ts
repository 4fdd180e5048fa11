export { checkScott } from "./check.ts";
export { type ScottGoal, scottGoal } from "./goal.ts";
export { solveScott } from "./solve.ts";
