const SPAN_MS = 10_000;

/** How much of the server's own thread one room has lately taken. */
export class Workload {
  readonly #most: number;
  #spent = 0;
  #since = 0;

  constructor(mostMilliseconds: number) {
    this.#most = mostMilliseconds;
  }

  get isTooHeavy(): boolean {
    return this.#spent > this.#most && performance.now() - this.#since < SPAN_MS;
  }

  time(work: () => void): void {
    const start = performance.now();
    work();
    this.#add(start);
  }

  /** Counts what follows from here, promises included, until the thread is next free. */
  timeUntilFree(): void {
    const start = performance.now();
    queueMicrotask(() => process.nextTick(() => this.#add(start)));
  }

  #add(start: number): void {
    if (start - this.#since >= SPAN_MS) [this.#since, this.#spent] = [start, 0];
    this.#spent += performance.now() - start;
  }
}
