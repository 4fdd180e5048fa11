import type { Card, Seat } from "@parlor/core/bridge";
import { formatContract } from "@parlor/parsers/bridge";
import { type HiddenHand, hiddenHandsOf } from "./assumptions.ts";
import type { Ranking } from "./settings.ts";
import type { Simulation } from "./simulation.ts";
import { type Standing, standingsOf } from "./standings.ts";
import { DOUBLE_DUMMY, describeMade, describeVerdict } from "./wording.ts";

/** Means over the layouts, for the side that holds the hand. */
export interface ChoiceFigures {
  /** At duplicate. */
  readonly score: number;
  /** Against each of the other choices on the same layout, averaged. */
  readonly imps: number;
  /** The same as a percentage, in which a tie counts a half. */
  readonly matchpoints: number;
  /** The standard error of whichever of those two the choices are ranked by. */
  readonly error: number;
  /** The standard error of each figure. `chance` is that of `sets` or `makes`. */
  readonly errors: Readonly<Record<"chance" | "tricks" | "score" | Ranking, number>>;
  /** How far it is behind the best, and the standard error of that paired difference. */
  readonly behind: { readonly mean: number; readonly error: number };
  /** It is the best, or too close to the best to call. */
  readonly isContender: boolean;
  /** It is the one that was really led or reached. */
  readonly isMade: boolean;
  /** On the real deal, if that was given. */
  readonly real: { readonly tricks: number; readonly score: number } | null;
}

/** How one opening lead did. */
export interface LeadFigures extends ChoiceFigures {
  readonly card: Card;
  /** The share of layouts on which the contract fails. */
  readonly sets: number;
  /** The defenders'. */
  readonly tricks: number;
}

/** How one contract did. A board that is passed out has no declarer, `makes` or `tricks`. */
export interface ContractFigures extends ChoiceFigures {
  /** Such as `"4SX"`, or `"Pass"`. */
  readonly contract: string;
  readonly declarer: Seat | null;
  readonly makes: number | null;
  /** Declarer's. */
  readonly tricks: number | null;
  /** From 1 for the best. */
  readonly place: number;
}

/** What every simulation reports. */
export interface SimulationReport {
  /** How many were solved. */
  readonly layouts: number;
  /** That is fewer than were asked for. */
  readonly isStopped: boolean;
  readonly seed: string;
  /** Whose hand it is. */
  readonly seat: Seat;
  readonly rankedBy: Ranking;
  /** The best cannot be told from another. Touching cards count as one. */
  readonly isTooClose: boolean;
  /** The same in words, with a judgement of the choice that was really made. */
  readonly verdict: string;
  /** What double dummy flatters. */
  readonly caveat: string;
  readonly hidden: readonly HiddenHand[];
}

/** Every card of the hand, best first. */
export interface LeadsReport extends SimulationReport {
  readonly leads: readonly LeadFigures[];
}

/** The contracts, in the order in which they were given. */
export interface ContractsReport extends SimulationReport {
  readonly contracts: readonly ContractFigures[];
}

function figuresOf(
  { series, behind, isContender, real }: Standing,
  isMade: boolean,
  by: Ranking,
): ChoiceFigures {
  const { chance, tricks, score, imps, matchpoints } = series;
  return {
    imps: imps.mean,
    matchpoints: matchpoints.mean,
    error: series[by].error,
    score: score.mean,
    errors: {
      chance: chance.error,
      tricks: tricks.error,
      score: score.error,
      imps: imps.error,
      matchpoints: matchpoints.error,
    },
    behind,
    isContender,
    isMade,
    real: real && { tricks: real.tricks, score: real.score },
  };
}

function reportOf(simulation: Simulation, standings: Standing[], by: Ranking): SimulationReport {
  const { question, tally } = simulation;
  const verdict = [describeVerdict, describeMade].map((say) => say(simulation, standings, by));
  return {
    layouts: tally.layouts,
    isStopped: !simulation.isDone,
    seed: question.seed,
    seat: question.seat,
    rankedBy: by,
    isTooClose: standings.filter(({ isContender }) => isContender).length > 1,
    verdict: verdict.filter(Boolean).join(" "),
    caveat: DOUBLE_DUMMY[question.kind],
    hidden: hiddenHandsOf(simulation),
  };
}

export function leadsReport(simulation: Simulation, by: Ranking): LeadsReport {
  const { choices, made } = simulation.question;
  const standings = standingsOf(simulation, by);
  const leads = standings.flatMap((standing) =>
    standing.choices.flatMap((choice) => {
      if (!choice.lead) return [];
      const { chance, tricks } = standing.series;
      const figures = figuresOf(standing, choices.indexOf(choice) === made, by);
      return { card: choice.lead, sets: chance.mean, tricks: tricks.mean, ...figures };
    }),
  );
  return { ...reportOf(simulation, standings, by), leads };
}

export function contractsReport(simulation: Simulation, by: Ranking): ContractsReport {
  const standings = standingsOf(simulation, by);
  const contracts = standings
    .toSorted((a, b) => a.index - b.index)
    .map((standing) => {
      const [{ contract }] = standing.choices;
      const { chance, tricks } = standing.series;
      return {
        contract: formatContract(contract),
        ...(contract === "Pass"
          ? { declarer: null, makes: null, tricks: null }
          : { declarer: contract.declarer, makes: chance.mean, tricks: tricks.mean }),
        ...figuresOf(standing, standing.isMade, by),
        place: standings.indexOf(standing) + 1,
      };
    });
  return { ...reportOf(simulation, standings, by), contracts };
}
