import { type Card, suitOf } from "@parlor/core/bridge";
import { heightOf } from "@parlor/core/bridge/internal";
import { showCard } from "../text/notation.ts";
import { showCandidate } from "./questions/candidates.ts";
import type { Choice } from "./questions/question.ts";
import type { Ranking } from "./settings.ts";
import type { Simulation } from "./simulation.ts";
import { type ChoiceSeries, type Outcome, outcomesOf } from "./tally.ts";

/** A margin over another choice is clear when it is more than so many of its standard errors. */
const CLEAR = 2;
/** With fewer layouts than this, a standard error is itself too rough to go by. */
export const FEWEST_TO_JUDGE = 30;

/** One choice, or a run of touching cards, which always do alike. */
export interface Standing {
  /** Highest card first. */
  readonly choices: readonly [Choice, ...Choice[]];
  /** Of the first among the question's choices. */
  readonly index: number;
  readonly name: string;
  readonly series: ChoiceSeries;
  /** How far it is behind the best, with the error of that difference over the same layouts. */
  readonly behind: { readonly mean: number; readonly error: number };
  /** It is the best, or cannot be told from it. */
  readonly isContender: boolean;
  readonly isMade: boolean;
  /** On the real deal. */
  readonly real: Outcome | null;
}

const touches = (above: Card | null | undefined, card: Card | null): boolean =>
  Boolean(
    above && card && suitOf(above) === suitOf(card) && heightOf(above) === heightOf(card) + 1,
  );

function nameOf([{ contract, lead }, ...lower]: Standing["choices"]): string {
  if (!lead) return showCandidate(contract);
  return showCard(lead) + lower.map((one) => one.lead?.charAt(1)).join("");
}

/** Best first. Level choices go by the other form of scoring, and then keep their order. */
export function standingsOf({ question, plan, tally }: Simulation, by: Ranking): Standing[] {
  const runs: { index: number; series: ChoiceSeries; choices: [Choice, ...Choice[]] }[] = [];
  for (const [index, choice] of question.choices.entries()) {
    const [run, series] = [runs.at(-1), tally.choices[index]];
    if (run && touches(run.choices.at(-1)?.lead, choice.lead)) run.choices.push(choice);
    else if (series) runs.push({ index, series, choices: [choice] });
  }
  const other = by === "imps" ? "matchpoints" : "imps";
  runs.sort(
    ({ series: a }, { series: b }) => b[by].mean - a[by].mean || b[other].mean - a[other].mean,
  );
  const real = plan?.realTricks && outcomesOf(question, plan.realTricks);
  const made = question.choices[question.made ?? -1];
  return runs.map((run) => {
    const { mean = 0, error = 0 } = runs[0]?.series.margins[run.index]?.[by] ?? {};
    return {
      ...run,
      name: nameOf(run.choices),
      behind: { mean, error },
      isContender: tally.layouts < FEWEST_TO_JUDGE || mean <= CLEAR * error,
      isMade: made !== undefined && run.choices.includes(made),
      real: real?.[run.index] ?? null,
    };
  });
}
