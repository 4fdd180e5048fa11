import { availableParallelism } from "node:os";
import { Readable } from "node:stream";
import { Tinypool } from "tinypool";
import { showTally } from "../../terminal/progress.ts";
import { chooseCards } from "../card/choose.ts";
import type { RobotFlags } from "../flags.ts";
import type { Orders } from "./robot-worker.ts";

type RobotTasks = typeof import("./robot-worker.ts");

/** Runs one of the worker's tasks on a thread that is free. */
type RunTask = <Name extends keyof RobotTasks>(
  name: Name,
  task: Parameters<RobotTasks[Name]>[0],
) => Promise<ReturnType<RobotTasks[Name]>>;

/** How far the work may run ahead of a slow board. */
const LOOK_AHEAD_A_THREAD = 16;
const IDLE_MS = 60_000;

export async function ordersOf(flags: RobotFlags, seed: string): Promise<Orders> {
  const { strength, scoring, play } = flags;
  return {
    strength,
    scoring: scoring === "rubber" || scoring === "chicago" ? "points" : scoring,
    cards: await chooseCards(flags),
    seed,
    through: play === false ? "auction" : "play",
  };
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
  task: (run: RunTask, item: Item) => Promise<Value>,
): AsyncGenerator<readonly [Item, Value]> {
  const filename = new URL("./robot-worker.js", import.meta.url).href;
  // Threads start only as they are needed, and then stay, since each has robots to set up.
  const pool = new Tinypool({ filename, minThreads: 0, maxThreads: threads, idleTimeout: IDLE_MS });
  const run: RunTask = (name, task) => pool.run(task, { name });
  const tally = showTally("board");
  const counting = new AbortController();
  if (tally.isShown) void boards.count(counting.signal).then((total) => tally.update(0, total));

  let done = 0;
  async function start(item: Item): Promise<readonly [Item, Value]> {
    const value = await task(run, item);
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
    await pool.destroy();
  }
}
