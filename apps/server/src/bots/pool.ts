import { availableParallelism } from "node:os";
import { type Advice, type Decision, unwrap, type Vocabulary } from "@parlor/core";
import type { Box, Think } from "@parlor/games";
import { BotCrash } from "@parlor/games/host";
import { LRUCache } from "lru-cache";
import { Tinypool } from "tinypool";
import { hashOf } from "../tokens.ts";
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

/** The threads on which every room's bots think. */
export class BotPool {
  readonly #settings: PoolSettings;
  readonly #pool: Tinypool;
  /** One decision always gets one answer, so rooms that play the same seed share it. */
  readonly #answers = new LRUCache<string, Promise<Advice<Vocabulary>>>({ max: REMEMBERED });
  /** Jobs that wait for a thread, oldest first. Their time starts when they get one. */
  readonly #waiting: (() => void)[] = [];
  /** More than there are cores, so that a quick job shares one with a long job, and does not wait. */
  #freeThreads = availableParallelism() + 2;
  #isClosed = false;

  constructor(settings: PoolSettings) {
    this.#settings = settings;
    this.#pool = new Tinypool({
      filename: settings.worker.href,
      name: "advise",
      minThreads: 0,
      maxThreads: this.#freeThreads,
      idleTimeout: IDLE_MS,
      resourceLimits: { maxOldGenerationSizeMb: WORKER_MB },
    });
    this.#pool.on("error", (error) => settings.log("a robot's thread failed", error));
  }

  /** For one room. Its jobs go one at a time, so that each room gets its turn at the threads. */
  thinkerFor(box: Box): Think<Vocabulary> {
    let latest: Promise<unknown> = Promise.resolve();
    return (decision) => {
      const advice = latest.then(() => this.#advice(box, decision));
      latest = advice.catch(() => null);
      return advice;
    };
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.#pool.destroy();
  }

  #advice(box: Box, decision: Decision<Vocabulary>): Promise<Advice<Vocabulary>> {
    const game = box.game.id;
    const key = hashOf(JSON.stringify([game, box.online?.essenceOf?.(decision) ?? decision]));
    const advice =
      this.#answers.get(key) ??
      this.#run({ game, decision })
        .then((given) => ({ ...given, move: unwrap(box.shapes.move(given.move)) }))
        .catch((cause: unknown) => {
          this.#answers.delete(key);
          if (!this.#isClosed) this.#settings.log(`a robot failed in ${game}`, cause);
          throw new BotCrash("the computer stopped thinking; nothing is lost, so ask again");
        });
    this.#answers.set(key, advice);
    return advice;
  }

  async #run(task: BotTask): Promise<Advice<Vocabulary>> {
    if (this.#freeThreads > 0) this.#freeThreads -= 1;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    try {
      if (this.#isClosed) throw new Error("the server is stopping");
      return await this.#pool.run(task, {
        signal: AbortSignal.timeout(this.#settings.seconds * 1000),
      });
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#freeThreads += 1;
    }
  }
}
