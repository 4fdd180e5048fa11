type IsAwaited = () => boolean;

interface Waiting {
  readonly key: string;
  /** One for each room that wants the answer. */
  readonly askers: IsAwaited[];
  start(): void;
}

/** Lets so many jobs run at once. The rest wait in turn, but any that people wait for go first. */
export class Lane {
  readonly #waiting: Waiting[] = [];
  #free: number;

  constructor(threads: number) {
    this.#free = threads;
  }

  async run<Value>(key: string, job: () => Promise<Value>, isAwaited: IsAwaited): Promise<Value> {
    if (this.#free > 0) this.#free -= 1;
    else
      await new Promise<void>((start) => this.#waiting.push({ key, askers: [isAwaited], start }));
    try {
      return await job();
    } finally {
      const first = this.#waiting.findIndex(({ askers }) => askers.some((waits) => waits()));
      const [next] = this.#waiting.splice(Math.max(0, first), 1);
      if (next) next.start();
      else this.#free += 1;
    }
  }

  /** Another room wants a job's answer, and may come to wait for it before the first does. */
  share(key: string, isAwaited: IsAwaited): void {
    this.#waiting.find((one) => one.key === key)?.askers.push(isAwaited);
  }
}
