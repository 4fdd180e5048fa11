import { availableParallelism } from "node:os";
import { type Advice, type Decision, unwrap, type Vocabulary } from "@parlor/core";
import type { Box } from "@parlor/games";
import { BotCrash, type Thinkers } from "@parlor/games/host";
import { LRUCache } from "lru-cache";
import { Tinypool } from "tinypool";
import { hashOf } from "../tokens.ts";
import { Lane } from "./lane.ts";
import type { BotTask } from "./worker.ts";

export interface PoolSettings {
  /** A module that exports `advise`, as `./worker.ts` does. */
  readonly worker: URL;
  readonly seconds: number;
  log(message: string, error: unknown): void;
}

const REMEMBERED = 20_000;
const IDLE_MS = 600_000;
const WORKER_MB = 1024;
/** More than there are cores, so that a quick job shares one with a long job, and does not wait. */
const THREADS = availableParallelism() + 2;
/** Besides those. Work ahead leaves half of the cores to the moves that are due. */
const THREADS_AHEAD = Math.ceil(availableParallelism() / 2);

/** Starts each job once those before it have ended. */
function oneAtATime(): <Value>(job: () => Promise<Value>) => Promise<Value> {
  let latest: Promise<unknown> = Promise.resolve();
  return (job) => {
    const done = latest.then(job);
    latest = done.catch(() => null);
    return done;
  };
}

/** The threads on which every room's bots think. */
export class BotPool {
  readonly #settings: PoolSettings;
  readonly #pool: Tinypool;
  /** One decision always gets one answer, so rooms that play the same seed share it. */
  readonly #answers = new LRUCache<string, Promise<Advice<Vocabulary>>>({ max: REMEMBERED });
  readonly #due = new Lane(THREADS);
  readonly #ahead = new Lane(THREADS_AHEAD);
  #isClosed = false;

  constructor(settings: PoolSettings) {
    this.#settings = settings;
    this.#pool = new Tinypool({
      filename: settings.worker.href,
      name: "advise",
      minThreads: 0,
      maxThreads: THREADS + THREADS_AHEAD,
      idleTimeout: IDLE_MS,
      resourceLimits: { maxOldGenerationSizeMb: WORKER_MB },
    });
    this.#pool.on("error", (error) => settings.log("a robot's thread failed", error));
  }

  /** For one room. It has one job at a time in each lane, so that every room gets its turn. */
  thinkersFor(box: Box): Thinkers<Vocabulary> {
    const [due, ahead] = [oneAtATime(), oneAtATime()];
    return {
      think: (decision) => due(() => this.#advice(box, decision, this.#due, () => true)),
      thinkAhead: (decision, isAwaited) =>
        ahead(() => this.#advice(box, decision, this.#ahead, isAwaited)),
      timers: globalThis,
    };
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.#pool.destroy();
  }

  #advice(
    box: Box,
    decision: Decision<Vocabulary>,
    lane: Lane,
    isAwaited: () => boolean,
  ): Promise<Advice<Vocabulary>> {
    const game = box.game.id;
    const key = hashOf(JSON.stringify([game, box.online?.essenceOf?.(decision) ?? decision]));
    const known = this.#answers.get(key);
    if (known) {
      this.#ahead.share(key, isAwaited);
      return known;
    }
    const advice = lane
      .run(key, () => this.#run({ game, decision }), isAwaited)
      .then((given) => ({ ...given, move: unwrap(box.shapes.move(given.move)) }))
      .catch((cause: unknown) => {
        this.#answers.delete(key);
        if (!this.#isClosed) this.#settings.log(`a robot failed in ${game}`, cause);
        throw new BotCrash("the computer stopped thinking; nothing is lost, so ask again");
      });
    this.#answers.set(key, advice);
    return advice;
  }

  /** A job's time starts when it gets a thread. */
  async #run(task: BotTask): Promise<Advice<Vocabulary>> {
    if (this.#isClosed) throw new Error("the server is stopping");
    return this.#pool.run(task, { signal: AbortSignal.timeout(this.#settings.seconds * 1000) });
  }
}
