import type { SolverOptions } from "../solver.ts";
import { openCancelScope, type PooledSolver, type Signal } from "./cancel-scope.ts";
import { type Batch, inOrder } from "./in-order.ts";
import { type PoolWorker, Workers } from "./workers.ts";

/** `memory` is for each worker. */
export interface PoolOptions extends Pick<SolverOptions, "memory"> {
  /** Starts a worker whose file calls `serveSolver`. */
  readonly spawn: () => PoolWorker;
  /** The most workers at once. They start only as they are needed. */
  readonly threads: number;
}

/** How to call off work that a pool has been given. */
export interface RunOptions {
  /** Stops the work at once, which then fails with the signal's reason. The pool stays usable. */
  readonly signal?: Signal;
}

/** How far a batch has come, counted in items. */
export interface BatchProgress {
  readonly done: number;
  /** `null` until a stream has been read to its end. */
  readonly total: number | null;
}

/** For work on many items. Its signal stops them all. */
export interface BatchOptions extends RunOptions {
  readonly onProgress?: (progress: BatchProgress) => void;
  /** How far the work may run ahead of a slow item or a slow reader: 1,000 items a thread unless given. */
  readonly lookAhead?: number;
}

/** Solvers on several threads, which share one queue of questions. */
export interface Pool {
  /** Does one task, which may ask any number of questions. */
  run<Value>(task: (solver: PooledSolver) => Promise<Value>, options?: RunOptions): Promise<Value>;
  /** Does a task for each item, and gives the results in order. Leaving the loop cancels the rest. */
  map<Item, Value>(
    items: Batch<Item>,
    task: (item: Item, solver: PooledSolver) => Promise<Value>,
    options?: BatchOptions,
  ): AsyncGenerator<Value, void>;
  /** Ends the workers, and fails whatever they had yet to answer. */
  close(): void;
}

/** A freak deal can take as long as a thousand ordinary ones. */
const LOOK_AHEAD_A_THREAD = 1000;

function checkCount(name: string, count: number): void {
  if (Number.isInteger(count) && count >= 1) return;
  throw new RangeError(`A pool's ${name} must be a whole number, 1 or more, not ${count}`);
}

/** Starts no worker until there is a question for it. Close the pool to end them. */
export function createPool({ spawn, threads, memory }: PoolOptions): Pool {
  checkCount("threads", threads);
  const workers = new Workers(spawn, threads, { memory });

  return {
    close: () => workers.close(),

    async run(task, { signal } = {}) {
      const scope = openCancelScope(workers, signal);
      try {
        return await scope.unlessEnded(task(scope.solver));
      } finally {
        scope.end();
      }
    },

    async *map(
      items,
      task,
      { signal, onProgress, lookAhead = LOOK_AHEAD_A_THREAD * threads } = {},
    ) {
      checkCount("lookAhead", lookAhead);
      const { solver, unlessEnded, end } = openCancelScope(workers, signal);
      let total = Array.isArray(items) ? items.length : null;
      let done = 0;

      function onCounted(count: number): void {
        if (total === count) return;
        total = count;
        onProgress?.({ done, total });
      }

      try {
        yield* inOrder(
          items,
          async (item) => {
            const value = await task(item, solver);
            done += 1;
            onProgress?.({ done, total });
            return value;
          },
          { lookAhead, room: () => workers.room(), onCounted, unlessEnded },
        );
      } finally {
        end();
      }
    },
  };
}
