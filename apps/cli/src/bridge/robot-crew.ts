import { availableParallelism } from "node:os";
import { Readable } from "node:stream";
import { Worker } from "node:worker_threads";
import { type Remote, wrap } from "comlink";
import nodeEndpoint from "comlink/dist/esm/node-adapter.mjs";
import { showTally } from "../terminal/progress.ts";
import type { RobotFlags } from "./robot-commands.ts";
import type { Orders, RobotWork } from "./robot-worker.ts";

type Robots = Remote<RobotWork>;

/** How far the work may run ahead of a slow board. */
const LOOK_AHEAD_A_THREAD = 16;

export const ordersOf = ({ strength, scoring, play }: RobotFlags, seed: string): Orders => ({
  strength,
  scoring: scoring === "rubber" || scoring === "chicago" ? "points" : scoring,
  seed,
  through: play === false ? "auction" : "play",
});

/** Workers that start only as they are needed, and take one task at a time. */
class Crew {
  readonly #threads: number;
  readonly #workers: Worker[] = [];
  readonly #idle: Robots[] = [];
  readonly #waiting: ((robots: Robots) => void)[] = [];

  constructor(threads: number) {
    this.#threads = threads;
  }

  async run<Value>(task: (robots: Robots) => Promise<Value>): Promise<Value> {
    const robots =
      this.#idle.pop() ??
      this.#hire() ??
      (await new Promise<Robots>((resolve) => this.#waiting.push(resolve)));
    try {
      return await task(robots);
    } finally {
      const next = this.#waiting.shift();
      if (next) next(robots);
      else this.#idle.push(robots);
    }
  }

  close(): void {
    for (const worker of this.#workers) void worker.terminate();
  }

  #hire(): Robots | null {
    if (this.#workers.length >= this.#threads) return null;
    // An error in a worker has no listener, so it is reported like any other crash.
    const worker = new Worker(new URL("./robot-worker.js", import.meta.url));
    this.#workers.push(worker);
    return wrap<RobotWork>(nodeEndpoint(worker));
  }
}

export interface Boards<Item> {
  records(): Iterable<Item> | AsyncIterable<Item>;
  /** For the progress bar; `null` if it cannot be known. */
  count(signal: AbortSignal): Promise<number | null>;
}

/** Does a task for each board on worker threads, and gives the results in the boards' order. */
export async function* withRobots<Item, Value>(
  boards: Boards<Item>,
  { threads = availableParallelism() }: RobotFlags,
  task: (robots: Robots, item: Item) => Promise<Value>,
): AsyncGenerator<readonly [Item, Value]> {
  const crew = new Crew(threads);
  const tally = showTally("board");
  const counting = new AbortController();
  if (tally.isShown) void boards.count(counting.signal).then((total) => tally.update(0, total));

  let done = 0;
  async function start(item: Item): Promise<readonly [Item, Value]> {
    const value = await crew.run((robots) => task(robots, item));
    done += 1;
    tally.update(done, null);
    return [item, value];
  }

  try {
    yield* Readable.from(boards.records()).map(start, {
      concurrency: LOOK_AHEAD_A_THREAD * threads,
    });
  } finally {
    counting.abort();
    tally.end();
    crew.close();
  }
}
