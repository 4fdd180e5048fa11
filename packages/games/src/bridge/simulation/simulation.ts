import type { Question } from "./questions/question.ts";
import { BATCH_SIZE, type Plan, type SolvedLayout } from "./simulator.ts";
import { Tally } from "./tally.ts";

/** A question, with all that has been worked out for it so far. */
export class Simulation {
  readonly question: Question;
  readonly tally: Tally;
  /** `null` until the hands have been fitted to the auction. */
  plan: Plan | null = null;

  constructor(question: Question) {
    this.question = question;
    this.tally = new Tally(question);
  }

  get isDone(): boolean {
    return this.tally.layouts >= this.question.layouts;
  }

  get batches(): number {
    return Math.ceil(this.question.layouts / BATCH_SIZE);
  }

  get nextBatch(): number {
    return Math.ceil(this.tally.layouts / BATCH_SIZE);
  }

  /** Takes the next batch. */
  add(batch: readonly SolvedLayout[]): void {
    for (const layout of batch) this.tally.add(layout);
  }
}
