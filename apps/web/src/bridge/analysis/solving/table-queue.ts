import type { TrickTable } from "@parlor/core/bridge";
import { reasonFor } from "@parlor/games/frontend";
import type { Solvable } from "../files/read-boards.ts";
import { tablePool } from "./pools.ts";

/** A table is five questions, so two tables keep every worker fed. */
const TABLES_AT_ONCE = 2;
/** How long the boards in view wait for a hard deal that is not. */
const PATIENCE_MS = 1000;
/** So many failures in a row mean that the workers cannot run at all. */
const MOST_FAILURES = 3;

/** Works out a file's tables while someone watches: those in view first, and each deal once. */
export class TableQueue {
  readonly total: number;
  readonly tables: Map<string, TrickTable> = new Map();
  /** Why a deal has no table, as a clause. */
  readonly failures: Map<string, string> = new Map();
  readonly #waiting: Map<string, Solvable>;
  readonly #running = new Map<string, AbortController>();
  readonly #watchers = new Set<() => void>();
  #wanted: readonly string[] = [];
  #failuresInARow = 0;
  #isPaused = false;
  #patience: ReturnType<typeof setTimeout> | undefined;

  constructor(deals: readonly Solvable[]) {
    this.#waiting = new Map(deals.map((deal) => [deal.key, deal]));
    this.total = this.#waiting.size;
  }

  /** While paused, only the boards in view are solved. */
  get isPaused(): boolean {
    return this.#isPaused;
  }

  get isBroken(): boolean {
    return this.#failuresInARow >= MOST_FAILURES;
  }

  /** Why this deal has no table and is getting none. */
  failureOf(deal: Solvable | null): string | null {
    if (!deal || this.tables.has(deal.key)) return null;
    const [general] = this.isBroken ? this.failures.values() : [];
    return this.failures.get(deal.key) ?? general ?? null;
  }

  setPaused(isPaused: boolean): void {
    this.#isPaused = isPaused;
    this.#proceed();
  }

  retry(): void {
    this.failures.clear();
    this.#failuresInARow = 0;
    this.#proceed();
  }

  /** Gives the function that stops watching. */
  watch(onChange: () => void): () => void {
    this.#watchers.add(onChange);
    this.#proceed();
    return () => {
      this.#watchers.delete(onChange);
      if (this.#watchers.size === 0) this.want([]);
    };
  }

  want(keys: readonly string[]): void {
    this.#wanted = keys;
    clearTimeout(this.#patience);
    this.#patience = setTimeout(() => this.#makeWay(), PATIENCE_MS);
    this.#proceed();
  }

  #makeWay(): void {
    const isUrgent =
      this.#watchers.size === 0 || this.#wanted.some((key) => this.#waiting.has(key));
    if (!isUrgent) return;
    for (const [key, work] of this.#running) if (!this.#wanted.includes(key)) work.abort();
  }

  #next(): Solvable | undefined {
    for (const keys of this.#isPaused ? [this.#wanted] : [this.#wanted, this.#waiting.keys()]) {
      for (const key of keys) {
        const deal = this.#waiting.get(key);
        if (deal && !this.#running.has(key) && !this.failures.has(key)) return deal;
      }
    }
    return undefined;
  }

  #proceed(): void {
    while (this.#watchers.size > 0 && !this.isBroken && this.#running.size < TABLES_AT_ONCE) {
      const next = this.#next();
      if (!next) break;
      void this.#solve(next);
    }
    for (const onChange of this.#watchers) onChange();
  }

  async #solve({ key, deal }: Solvable): Promise<void> {
    const work = new AbortController();
    this.#running.set(key, work);
    try {
      const table = await tablePool.run((solver) => solver.table(deal), { signal: work.signal });
      if (!table.ok) throw new Error(table.error.reason);
      this.tables.set(key, table.value);
      this.#waiting.delete(key);
      this.#failuresInARow = 0;
    } catch (error) {
      if (!work.signal.aborted) {
        this.failures.set(key, reasonFor(error));
        this.#failuresInARow += 1;
      }
    }
    this.#running.delete(key);
    this.#proceed();
  }
}
