export {
  type BatchOptions,
  type BatchProgress,
  createPool,
  type Pool,
  type PoolOptions,
  type RunOptions,
} from "./pool.ts";
export type { PooledSolver } from "./pool-session.ts";
export { serveSolver } from "./pool-worker.ts";
export type { PoolWorker } from "./pool-workers.ts";
export type { Position, Refusal } from "./position.ts";
export type { PlayReview } from "./review.ts";
export {
  type Answer,
  createSolver,
  type Declaration,
  positionOf,
  type Solver,
  type SolverOptions,
} from "./solver.ts";
export type { CardValue } from "./values.ts";
