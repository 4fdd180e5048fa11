import type { Dice } from "@parlor/core";
import { imps, type Strength } from "@parlor/core/bridge";
import { layoutDrawer } from "../../layouts/layouts.ts";
import type { Scoring } from "../../play/regret.ts";
import type { Holding } from "../hand/holding.ts";
import type { RuleTurn } from "../turn.ts";
import { type Alternative, alternativesAt } from "./alternatives.ts";
import { LUCKS, type Outcome, scorerFor } from "./outcomes.ts";
import { rollOut } from "./rollout.ts";

export interface Effort {
  readonly strength: Strength;
  readonly scoring: Scoring;
}

const MOST_LAYOUTS: Readonly<Record<Strength, number>> = { novice: 24, club: 256, expert: 1024 };
/** After each so many layouts, the calls that are clearly behind are dropped. */
const ROUND = 8;

/** What a difference in score is worth, on a scale like that of IMPs. */
const WORTH: Readonly<Record<Scoring, (difference: number) => number>> = {
  imps,
  matchpoints: (difference) => 4 * Math.sign(difference),
  points: (difference) => difference / 50,
};

/** An alternative's totals over the layouts that it was tried on, against the rules' own call. */
export interface Trial extends Alternative {
  layouts: number;
  gain: number;
  squares: number;
  /** How often it was the contract, and how often it was then made. */
  played: number;
  made: number;
}

/** A few layouts may all agree by chance, so a trial starts with this much spread. */
const PRIOR_SQUARES = 12;

/** How far it is ahead of its margin, less so many standard errors. */
export function leadOf({ layouts, gain, squares, margin }: Trial, errors: number): number {
  const mean = gain / layouts;
  const variance = (squares + PRIOR_SQUARES) / layouts - mean ** 2;
  return mean - margin - errors * Math.sqrt(variance / layouts);
}

/** Those that could yet come out best. None, once one is sure to. */
function undecided(trials: readonly Trial[]): Trial[] {
  const bar = Math.max(0, ...trials.map((trial) => leadOf(trial, 1)));
  const left = trials.filter((trial) => leadOf(trial, -1.2) > bar);
  const [only, other] = left;
  return only && !other && only.layouts > ROUND && leadOf(only, 2.5) > 0 ? [] : left;
}

const gainOver = (base: Outcome, other: Outcome, worth: (difference: number) => number): number =>
  other.scores.reduce((sum, score, luck) => sum + worth(score - (base.scores[luck] ?? 0)), 0) /
  LUCKS;

/** Tries each close call on the same layouts, for as long as it is in doubt. */
export function trialsAt(
  turn: RuleTurn,
  hand: Holding,
  dice: Dice,
  { strength, scoring }: Effort,
): Trial[] {
  const trials = alternativesAt(turn, hand).map(
    (one): Trial => ({ ...one, layouts: 0, gain: 0, squares: 0, played: 0, made: 0 }),
  );
  if (trials.length === 0) return trials;
  const byRule = turn.callFor(hand);
  const drawLayout = layoutDrawer(turn, hand, dice);

  let open = trials;
  for (let count = 1; count <= MOST_LAYOUTS[strength] && open.length > 0; count++) {
    const layout = drawLayout();
    const outcomeOf = scorerFor(turn.facts, layout, dice);
    const base = outcomeOf(rollOut(turn, byRule, layout));
    for (const trial of open) {
      const ending = rollOut(turn, trial.call, layout);
      const outcome = outcomeOf(ending);
      const gain = gainOver(base, outcome, WORTH[scoring]);
      trial.layouts = count;
      trial.gain += gain;
      trial.squares += gain ** 2;
      if (ending.facts.lastBid?.bid !== trial.call) continue;
      trial.played += LUCKS;
      trial.made += outcome.made;
    }
    if (count % ROUND === 0) open = undecided(open);
  }
  turn.forget();
  return trials;
}
