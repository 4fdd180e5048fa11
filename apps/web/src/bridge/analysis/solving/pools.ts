import { createPool, type Pool } from "@parlor/solver";

const MOST_THREADS = 6;
const IDLE_MS = 20_000;

const spawn = (): Worker =>
  new Worker(new URL("./solver-worker.ts", import.meta.url), { type: "module" });

/** Its workers end, and give back their memory, once it has been idle for a while. */
function poolOnDemand(threads: number): Pick<Pool, "run"> {
  let pool: Pool | null = null;
  let running = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function rest(): void {
    pool?.close();
    pool = null;
  }

  return {
    async run(task, options) {
      clearTimeout(timer);
      pool ??= createPool({ spawn, threads });
      running += 1;
      try {
        return await pool.run(task, options);
      } finally {
        running -= 1;
        if (running === 0) timer = setTimeout(rest, IDLE_MS);
      }
    },
  };
}

/** One core is left for the page. */
export const tablePool: Pick<Pool, "run"> = poolOnDemand(
  Math.max(1, Math.min(MOST_THREADS, (navigator.hardwareConcurrency || 2) - 1)),
);

/** The open board's cards have a worker to themselves, so that they never queue behind a file. */
export const cardPool: Pick<Pool, "run"> = poolOnDemand(1);
