import { type Advice, type Decision, unwrap, type Vocabulary } from "@parlor/core";
import type { Box } from "./box.ts";
import type { Timers } from "./timers.ts";

/** A game's bot on another thread. */
export interface BotWorker {
  advise(decision: Decision<Vocabulary>): Promise<Advice<Vocabulary>>;
  stop(): void;
}

/** How an app runs bots. */
export interface BotHost {
  /** `onCrash` is for a failure of the thread, after which `advise` may never settle. */
  spawn(onCrash: (cause: unknown) => void): BotWorker;
  /** Hears what went wrong with a bot, of which players are told only that it did. */
  log(error: unknown): void;
  readonly timers: Timers;
}

export class BotCrash extends Error {}

export const BOT_TROUBLE = {
  crashed: "The computer stopped thinking before it had a move. Nothing is lost.",
  slow: "The computer is taking unusually long. Nothing is lost.",
} as const;

/** A worker that hangs or is killed says nothing, so a long silence is the only sign. */
const SLOW_AFTER_MS = 30_000;

interface Job {
  readonly decision: Decision<Vocabulary>;
  resolve(advice: Advice<Vocabulary>): void;
  reject(error: BotCrash): void;
}

/** Runs a game's bot in a worker, which starts when it is first needed and again after a crash. */
export class BotRunner<T extends Vocabulary> {
  isSlow = false;
  readonly #box: Box<T>;
  readonly #host: BotHost;
  readonly #onSlowness: () => void;
  readonly #jobs = new Set<Job>();
  #worker: BotWorker | null = null;
  #timer: unknown;
  #isClosed = false;

  constructor(box: Box<T>, host: BotHost, onSlowness: () => void) {
    this.#box = box;
    this.#host = host;
    this.#onSlowness = onSlowness;
  }

  async think(decision: Decision<T>): Promise<Advice<T>> {
    const advice = await new Promise<Advice<Vocabulary>>((resolve, reject) =>
      this.#run({ decision, resolve, reject }),
    );
    return { ...advice, move: unwrap(this.#box.shapes.move(advice.move)) };
  }

  /** Ends the worker, and gives its unfinished jobs to a new one. */
  restart(): void {
    for (const job of this.#stop()) this.#run(job);
  }

  /** Ends the worker for good. No job settles after this. */
  close(): void {
    this.#isClosed = true;
    this.#stop();
  }

  #stop(): Job[] {
    const unfinished = [...this.#jobs];
    this.#worker?.stop();
    this.#worker = null;
    this.#jobs.clear();
    this.#resetTimer();
    return unfinished;
  }

  #run(job: Job): void {
    if (this.#isClosed) return;
    const worker: BotWorker =
      this.#worker ?? this.#host.spawn((cause) => this.#crash(worker, cause));
    this.#worker = worker;
    this.#jobs.add(job);
    if (this.#jobs.size === 1) this.#resetTimer();
    worker.advise(job.decision).then(
      (advice) => {
        this.#jobs.delete(job);
        this.#resetTimer();
        job.resolve(advice);
      },
      (cause: unknown) => this.#crash(worker, cause),
    );
  }

  /** A bot that threw may have spoilt its memory, so it is ended like one whose thread failed. */
  #crash(worker: BotWorker, cause: unknown): void {
    if (worker !== this.#worker) return;
    this.#host.log(cause);
    const crash = new BotCrash("the computer stopped thinking; nothing is lost, so ask again", {
      cause,
    });
    for (const { reject } of this.#stop()) reject(crash);
  }

  #setSlow(isSlow: boolean): void {
    this.isSlow = isSlow;
    this.#onSlowness();
  }

  #resetTimer(): void {
    const { timers } = this.#host;
    timers.clearTimeout(this.#timer);
    this.#setSlow(false);
    if (this.#jobs.size > 0)
      this.#timer = timers.setTimeout(() => this.#setSlow(true), SLOW_AFTER_MS);
  }
}
