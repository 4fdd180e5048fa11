import { unwrap } from "@parlor/core";
import { type Card, type Play, playCard } from "@parlor/core/bridge";
import type { Solver } from "@parlor/solver";
import type { CardPreference } from "./card-preferences.ts";
import { playSingleDummy } from "./single-dummy.ts";
import { bestFor, totalsAfter } from "./totals.ts";

/** A card, and declarer's total after it in each deal tried so far. */
export interface CardCandidate extends CardPreference {
  readonly totals: readonly number[];
}

export type Regret = (tricks: number, best: number) => number;

/** The natural card is played unless the deals, all told, find another better by this much. */
const REGRET_OF_ODDNESS = 3;
/** A card this far behind, all told, is dropped without trying it on more deals. */
const HOPELESS = 28;
const DEALS_BEFORE_DROPPING = 6;

/** Each candidate's regret over all the deals, with its oddness. The lowest is the best. */
function costsOf(candidates: readonly CardCandidate[], play: Play, regret: Regret): number[] {
  const bests = (candidates[0]?.totals ?? []).map((_, deal) =>
    bestFor(
      play,
      candidates.map(({ totals }) => totals[deal] ?? 0),
    ),
  );
  return candidates.map(({ totals, oddness }) =>
    totals.reduce(
      (sum, total, deal) => sum + regret(total, bests[deal] ?? total),
      REGRET_OF_ODDNESS * oddness,
    ),
  );
}

/** Those within a margin of the best, the best first. */
export function leadersOf(
  candidates: readonly CardCandidate[],
  play: Play,
  regret: Regret,
  margin: number,
): CardCandidate[] {
  const costs = costsOf(candidates, play, regret);
  const least = Math.min(...costs);
  return candidates
    .map((candidate, at) => ({ candidate, cost: costs[at] ?? 0 }))
    .filter(({ cost }) => cost <= least + margin)
    .sort((a, b) => a.cost - b.cost)
    .map(({ candidate }) => candidate);
}

/** Solves the deals in turn, until one card is left or another deal might take more than `effort`. */
export function evaluate(
  solver: Solver,
  preferences: readonly CardPreference[],
  plays: readonly Play[],
  regret: Regret,
  effort: number,
): CardCandidate[] {
  let candidates: CardCandidate[] = preferences.map((preference) => ({
    ...preference,
    totals: [],
  }));
  let hardest = 0;
  for (const [deal, play] of plays.entries()) {
    const before = solver.usage().cardsSearched;
    const totals = totalsAfter(
      solver,
      play,
      candidates.map(({ card }) => card),
    );
    candidates = candidates.map((one) => ({
      ...one,
      totals: [...one.totals, totals.get(one.card) ?? 0],
    }));
    const margin = deal + 1 < DEALS_BEFORE_DROPPING ? Number.POSITIVE_INFINITY : HOPELESS;
    candidates = leadersOf(candidates, play, regret, margin);
    const searched = solver.usage().cardsSearched;
    hardest = Math.max(hardest, searched - before);
    if (candidates.length === 1 || searched + hardest > effort) break;
  }
  return candidates;
}

/** Weighs the same cards again, with a declarer who cannot see through the backs of the cards. */
export const evaluateSingleDummy = (
  solver: Solver,
  candidates: readonly CardCandidate[],
  plays: readonly Play[],
): CardCandidate[] =>
  candidates.map((candidate) => ({
    ...candidate,
    totals: playSingleDummy(solver, after(plays, candidate.card)),
  }));

const after = (plays: readonly Play[], card: Card): Play[] =>
  plays.map((play) => unwrap(playCard(play, card)));

/** Whether every card came to the same total in each deal. */
export const isExactTie = ([first, ...others]: readonly CardCandidate[]): boolean =>
  others.every(({ totals }) => totals.every((total, deal) => total === first?.totals[deal]));
