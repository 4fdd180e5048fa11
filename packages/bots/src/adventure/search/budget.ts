/** How far a search has come, for a budget to judge. */
export interface Progress {
  /** What is being looked for. */
  readonly stage: "win" | "deadEnd" | "unused";
  readonly states: number;
  /** The most that one search has held at once. */
  readonly bytes: number;
}

/** What a search may spend. It reads no clock itself, so time is the caller's to measure. */
export interface Budget {
  readonly bytes: number;
  /** The share of the budget that has gone, from 0. Asked every few milliseconds. */
  spent(progress: Progress): number;
}

/** The same states give the same answer on any machine. */
export const budgetOfStates = (states: number, bytes: number = 2 ** 28): Budget => ({
  bytes,
  spent: (progress) => progress.states / states,
});

export type Resource = "time" | "memory";

interface WorkDone {
  stage: Progress["stage"];
  states: number;
  bytes: number;
  spent: number;
  ticks: number;
  shortOf: Set<Resource>;
}

const TICKS_BETWEEN_ASKING = 32;

/** Counts a search's work against a budget, or against a portion of one. */
export class Meter {
  readonly #budget: Budget;
  readonly #tally: WorkDone;
  readonly #until: number;

  constructor(
    budget: Budget,
    tally: WorkDone = { stage: "win", states: 0, bytes: 0, spent: 0, ticks: 0, shortOf: new Set() },
    until = 1,
  ) {
    this.#budget = budget;
    this.#tally = tally;
    this.#until = until;
  }

  get progress(): Progress {
    const { stage, states, bytes } = this.#tally;
    return { stage, states, bytes };
  }

  /** What some search has been stopped for want of. */
  get shortOf(): Resource[] {
    return [...this.#tally.shortOf].sort().reverse();
  }

  begin(stage: Progress["stage"]): void {
    this.#tally.stage = stage;
  }

  /** A meter that stops once this share of what is left has gone. */
  portion(share: number): Meter {
    const spent = this.#ask();
    return new Meter(this.#budget, this.#tally, spent + share * (this.#until - spent));
  }

  countState(): void {
    this.#tally.states += 1;
  }

  /** Call before each piece of work, with the memory now held. `false` means stop. */
  allows(bytes: number = 0): boolean {
    const tally = this.#tally;
    tally.bytes = Math.max(tally.bytes, bytes);
    if (++tally.ticks % TICKS_BETWEEN_ASKING === 0) this.#ask();
    const lack =
      tally.spent >= this.#until ? "time" : bytes >= this.#budget.bytes ? "memory" : null;
    if (lack) tally.shortOf.add(lack);
    return lack === null;
  }

  #ask(): number {
    this.#tally.spent = this.#budget.spent(this.progress);
    return this.#tally.spent;
  }
}
