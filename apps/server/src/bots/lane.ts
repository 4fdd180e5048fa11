interface Waiting {
  isUrgent(): boolean;
  start(): void;
}

/** Lets so many jobs run at once. The rest wait in turn, but for any that has become urgent. */
export class Lane {
  readonly #waiting: Waiting[] = [];
  #free: number;

  constructor(threads: number) {
    this.#free = threads;
  }

  async run<Value>(job: () => Promise<Value>, isUrgent = (): boolean => true): Promise<Value> {
    if (this.#free > 0) this.#free -= 1;
    else await new Promise<void>((start) => this.#waiting.push({ isUrgent, start }));
    try {
      return await job();
    } finally {
      const urgent = this.#waiting.findIndex((one) => one.isUrgent());
      const [next] = this.#waiting.splice(Math.max(0, urgent), 1);
      if (next) next.start();
      else this.#free += 1;
    }
  }
}
