import type { Play } from "@parlor/core/bridge";
import type { Solver } from "@parlor/solver";
import type { CardPreference } from "../preferences/preference.ts";
import { type Effort, unlessSpent } from "./effort.ts";
import type { Regret } from "./regret.ts";
import { bestFor, totalsAfter } from "./totals.ts";

export interface CardCandidate extends CardPreference {
  /** Declarer's total after it, and what that cost, in each deal that it was tried on. */
  readonly totals: number[];
  readonly regrets: number[];
}

export interface Trial {
  /** Limited to the effort's cards. */
  readonly solver: Solver;
  /** The same deal each time for the same number. */
  playAt(deal: number): Play;
  readonly regret: Regret;
  /** The regret, all told, that the deals must find to outweigh one unit of oddness. */
  readonly trustInHabit: number;
  readonly effort: Effort;
}

/** A signal is worth a little on every deal, so the natural card is given up only for a real gain. */
const REGRET_OF_ODDNESS_A_DEAL = 0.016;
/** A card is dropped once it is this many standard errors behind, allowing for one big swing not yet seen. */
const ERRORS_TO_DROP = 2;
const UNSEEN_SWING = 11;
const DEALS_A_ROUND = 4;
const LEAST_DEALS = 12;
/** While no card has beaten the favourite, only this share of the solver's work is spent. */
const UNDISPUTED_SHARE = 0.12;

export interface Gap {
  /** In regret a deal, oddness included. */
  readonly mean: number;
  readonly error: number;
  readonly isEverBetter: boolean;
}

/** How far one card is behind another, on the deals that both were tried on. */
export function gapBetween(one: CardCandidate, other: CardCandidate, trustInHabit: number): Gap {
  const deals = Math.min(one.regrets.length, other.regrets.length);
  let [sum, squares, isEverBetter] = [0, 0, false];
  for (let deal = 0; deal < deals; deal++) {
    const difference = (one.regrets[deal] ?? 0) - (other.regrets[deal] ?? 0);
    sum += difference;
    squares += difference * difference;
    isEverBetter ||= difference < 0;
  }
  const habit = (one.oddness - other.oddness) * (trustInHabit + REGRET_OF_ODDNESS_A_DEAL * deals);
  const spread = Math.sqrt(squares - (sum * sum) / deals + UNSEEN_SWING ** 2);
  return { mean: (sum + habit) / deals, error: spread / deals, isEverBetter };
}

/** Whether the solver had the effort left for it. */
function tryOn(
  play: Play,
  candidates: readonly CardCandidate[],
  { solver, regret }: Trial,
): boolean {
  const cards = candidates.map(({ card }) => card);
  const totals = unlessSpent(() => totalsAfter(solver, play, cards));
  if (!totals) return false;
  const best = bestFor(play, totals.values());
  for (const candidate of candidates) {
    const total = totals.get(candidate.card) ?? best;
    candidate.totals.push(total);
    candidate.regrets.push(regret(total, best));
  }
  return true;
}

/** Tries the cards on deal after deal, until the best is clear or the effort is spent. It comes first. */
export function evaluate(preferences: readonly CardPreference[], trial: Trial): CardCandidate[] {
  const { solver, effort, trustInHabit } = trial;
  const all = preferences.map((one): CardCandidate => ({ ...one, totals: [], regrets: [] }));
  const bestOf = (candidates: readonly CardCandidate[]): CardCandidate =>
    candidates.reduce((best, one) => (gapBetween(one, best, trustInHabit).mean < 0 ? one : best));

  let left = all;
  for (let deals = 1; deals <= effort.deals; deals++) {
    if (!tryOn(trial.playAt(deals - 1), left, trial)) break;
    if (deals < LEAST_DEALS || deals % DEALS_A_ROUND !== 0) continue;

    const best = bestOf(left);
    const gaps = left.map((one) => ({ one, ...gapBetween(one, best, trustInHabit) }));
    const close = gaps.filter(({ mean, error }) => mean < ERRORS_TO_DROP * error);
    left = close.map(({ one }) => one);
    const spent = solver.usage().cardsSearched / effort.cardsSearched;
    const hasLookedEnough = deals >= effort.undisputedDeals || spent >= UNDISPUTED_SHARE;
    if (left.length === 1 || (hasLookedEnough && !close.some((gap) => gap.isEverBetter))) break;
  }
  const best = bestOf(left);
  return [best, ...all.filter((one) => one !== best)];
}

/** Whether every card came to the same total in each deal. */
export const isExactTie = ([first, ...others]: readonly CardCandidate[]): boolean =>
  others.every(({ totals }) => totals.every((total, deal) => total === first?.totals[deal]));
