import type { SolverOptions } from "../solver.ts";
import {
  onCrash,
  onMessage,
  type Port,
  type SolverQuestion,
  type SolverReply,
} from "./messages.ts";

/** A worker thread or a web worker that calls `serveSolver`. */
export type PoolWorker = Port & {
  terminate(): unknown;
  ref?(): void;
  unref?(): void;
};

interface PoolJob {
  readonly question: SolverQuestion;
  /** Whoever may cancel it. */
  readonly owner: object;
  resolve(reply: SolverReply): void;
  reject(reason: unknown): void;
}

/** The workers and their one queue. Each takes a question at a time, so a slow one delays no other. */
export class Workers {
  readonly #spawn: () => PoolWorker;
  readonly #size: number;
  readonly #options: SolverOptions;
  readonly #busy = new Map<PoolWorker, PoolJob>();
  /** The last to finish is the first to be asked, since its caches are the likeliest to help. */
  #idle: PoolWorker[] = [];
  #queue: PoolJob[] = [];
  #waitingForRoom: (() => void)[] = [];
  #isClosed = false;

  constructor(spawn: () => PoolWorker, size: number, options: SolverOptions) {
    this.#spawn = spawn;
    this.#size = size;
    this.#options = options;
  }

  ask(question: SolverQuestion, owner: object): Promise<SolverReply> {
    return new Promise((resolve, reject) => {
      if (this.#isClosed) throw new Error("the solver's pool is closed");
      this.#queue.push({ question, owner, resolve, reject });
      this.#dispatch();
    });
  }

  /** Settles once the queue is short enough that a worker might soon have nothing to do. */
  async room(): Promise<void> {
    if (this.#queue.length < this.#size) return;
    await new Promise<void>((resolve) => this.#waitingForRoom.push(resolve));
  }

  cancel(owner: object, reason: unknown): void {
    this.#drop((job) => job.owner === owner, reason);
  }

  close(): void {
    this.#isClosed = true;
    this.#drop(() => true, new Error("the solver's pool is closed"));
    for (const worker of this.#idle) this.#stop(worker, null);
  }

  /** A search cannot be interrupted, so its worker is ended, and another starts when needed. */
  #drop(isDropped: (job: PoolJob) => boolean, reason: unknown): void {
    for (const job of this.#queue) if (isDropped(job)) job.reject(reason);
    this.#queue = this.#queue.filter((job) => !isDropped(job));
    for (const [worker, job] of this.#busy) if (isDropped(job)) this.#stop(worker, reason);
    this.#dispatch();
  }

  #stop(worker: PoolWorker, reason: unknown): void {
    this.#busy.get(worker)?.reject(reason);
    this.#busy.delete(worker);
    this.#idle = this.#idle.filter((other) => other !== worker);
    worker.terminate();
  }

  #dispatch(): void {
    while (this.#busy.size < this.#size) {
      const job = this.#queue.shift();
      if (!job) break;
      this.#assign(job);
    }
    if (this.#queue.length < this.#size) for (const wake of this.#waitingForRoom.splice(0)) wake();
  }

  #assign(job: PoolJob): void {
    let worker: PoolWorker | undefined;
    try {
      worker = this.#idle.pop() ?? this.#start();
      this.#busy.set(worker, job);
      worker.ref?.();
      worker.postMessage({ question: job.question, options: this.#options });
    } catch (error) {
      if (worker) this.#stop(worker, error);
      job.reject(error);
    }
  }

  #start(): PoolWorker {
    const worker = this.#spawn();
    onMessage(worker, (reply: SolverReply) => {
      const job = this.#busy.get(worker);
      if (!job) return;
      this.#busy.delete(worker);
      this.#idle.push(worker);
      // An idle worker must not keep a Node program from ending.
      worker.unref?.();
      this.#dispatch();
      job.resolve(reply);
    });
    onCrash(worker, (cause) => {
      this.#stop(worker, new Error(`a solver's worker failed: ${cause}`));
      this.#dispatch();
    });
    return worker;
  }
}
