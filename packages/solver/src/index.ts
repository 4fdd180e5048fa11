export { SearchLimitError } from "./engine.ts";
export type { PooledSolver } from "./pool/cancel-scope.ts";
export {
  type BatchOptions,
  type BatchProgress,
  createPool,
  type Pool,
  type PoolOptions,
  type RunOptions,
} from "./pool/pool.ts";
export { serveSolver } from "./pool/serve-solver.ts";
export type { PoolWorker } from "./pool/workers.ts";
export type { Answer, Position, Refusal } from "./position.ts";
export type { PlayReview } from "./review.ts";
export {
  createSolver,
  type Declaration,
  positionOf,
  type Solver,
  type SolverOptions,
} from "./solver.ts";
export type { CardValue } from "./values.ts";
