/** The platform's timers, which this package may not reach for. An app passes `globalThis`. */
export interface Timers {
  setTimeout(run: () => void, milliseconds: number): unknown;
  clearTimeout(timer: unknown): void;
  readonly performance: { now(): number };
}
