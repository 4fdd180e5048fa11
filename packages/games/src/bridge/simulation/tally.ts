import {
  type BySeat,
  bySeat,
  type Deal,
  highCardPoints,
  imps,
  northSouthScore,
  SEATS,
  SUITS,
  type Suit,
  shapeOf,
  sideOf,
  tricksNeeded,
} from "@parlor/core/bridge";
import { bySuit, forNorthSouth, HAND_SIZE } from "@parlor/core/bridge/internal";
import type { Choice, Question } from "./questions/question.ts";
import { RANKINGS, type Ranking } from "./settings.ts";
import type { SolvedLayout } from "./simulator.ts";

const MEASURES = ["chance", "tricks", "score", "imps", "matchpoints"] as const;
type Measure = (typeof MEASURES)[number];

/** How one choice did on one deal. */
export type Outcome = Readonly<Record<Measure, number>>;

/** A series of numbers, summed up as they come by Welford's method. */
export class Series {
  count = 0;
  min: number = Number.POSITIVE_INFINITY;
  max: number = Number.NEGATIVE_INFINITY;
  #sum = 0;
  #squares = 0;

  add(value: number): void {
    const step = value - this.mean;
    this.count++;
    this.#sum += value;
    this.#squares += step * (value - this.mean);
    this.min = Math.min(this.min, value);
    this.max = Math.max(this.max, value);
  }

  get mean(): number {
    return this.#sum / Math.max(1, this.count);
  }

  /** The standard error of the mean. One value tells nothing of it, and gives 0. */
  get error(): number {
    return this.count < 2
      ? 0
      : Math.sqrt(Math.max(0, this.#squares) / (this.count - 1) / this.count);
  }
}

function scoreOf({ contract }: Choice, tricks: number, { seat, vulnerable }: Question): number {
  if (contract === "Pass") return 0;
  return forNorthSouth(northSouthScore({ contract, tricks }, vulnerable), sideOf(seat));
}

/** Scores one deal as a board that was played once with each choice, from declarer's tricks. */
export function outcomesOf(question: Question, declarers: readonly number[]): Outcome[] {
  const { choices } = question;
  const scores = choices.map((choice, at) => scoreOf(choice, declarers[at] ?? 0, question));
  const others = Math.max(1, choices.length - 1);
  return choices.map(({ contract, lead }, at) => {
    const [tricks = 0, score = 0] = [declarers[at], scores[at]];
    const isMade = contract !== "Pass" && tricks >= tricksNeeded(contract);
    const against = (worth: (gain: number) => number): number =>
      scores.reduce((sum, other) => sum + worth(score - other), 0) / others;
    return {
      chance: Number(lead ? !isMade : isMade),
      tricks: lead ? HAND_SIZE - tricks : tricks,
      score,
      imps: against(imps),
      matchpoints: 50 + 50 * against(Math.sign),
    };
  });
}

export type ChoiceSeries = Readonly<Record<Measure, Series>> & {
  /** By how much it beat each choice, layout by layout. */
  readonly margins: readonly Readonly<Record<Ranking, Series>>[];
};

/** The figures of a simulation so far. */
export class Tally {
  layouts = 0;
  readonly choices: readonly ChoiceSeries[];
  readonly hands: BySeat<Readonly<Record<Suit | "hcp", Series>>> = bySeat(() => ({
    ...bySuit(() => new Series()),
    hcp: new Series(),
  }));
  readonly #question: Question;

  constructor(question: Question) {
    this.#question = question;
    this.choices = question.choices.map(() => ({
      chance: new Series(),
      tricks: new Series(),
      score: new Series(),
      imps: new Series(),
      matchpoints: new Series(),
      margins: question.choices.map(() => ({ imps: new Series(), matchpoints: new Series() })),
    }));
  }

  add({ deal, tricks }: SolvedLayout): void {
    this.layouts++;
    this.#addHands(deal);
    const outcomes = outcomesOf(this.#question, tricks);
    for (const [at, outcome] of outcomes.entries()) {
      const series = this.choices[at];
      for (const measure of MEASURES) series?.[measure].add(outcome[measure]);
      for (const [place, other] of outcomes.entries()) {
        for (const by of RANKINGS) series?.margins[place]?.[by].add(outcome[by] - other[by]);
      }
    }
  }

  #addHands(deal: Deal): void {
    for (const seat of SEATS) {
      const shape = shapeOf(deal[seat]);
      this.hands[seat].hcp.add(highCardPoints(deal[seat]));
      for (const suit of SUITS) this.hands[seat][suit].add(shape[suit]);
    }
  }
}
