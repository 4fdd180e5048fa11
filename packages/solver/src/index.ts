export type { Position, Refusal } from "./position.ts";
export {
  type Answer,
  createSolver,
  type Declaration,
  positionOf,
  type Solver,
  type SolverOptions,
} from "./solver.ts";
export type { CardValue } from "./values.ts";
