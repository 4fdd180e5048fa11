import { duplicateScore, imps, isVulnerable, sideOf } from "@parlor/core/bridge";
import type { PlayerKnowledge } from "../knowledge.ts";

/** Rubber bridge and Chicago are played for `points`. */
export type Scoring = "imps" | "matchpoints" | "points";

/** About what one IMP is worth. */
const POINTS_A_UNIT = 45;
const UNITS_A_MATCHPOINT_TRICK = 4;
/** The deals are only a sample, so a trick given up "for safety" is often given up for nothing. */
const UNITS_A_TRICK = 2;

/** What it costs the chooser's side when declarer's total is `tricks` rather than `best`. */
export type Regret = (tricks: number, best: number) => number;

export function regretIn(scoring: Scoring, { contract, vulnerable }: PlayerKnowledge): Regret {
  const isVul = isVulnerable(vulnerable, sideOf(contract.declarer));
  return (tricks, best) => {
    const lost = Math.abs(best - tricks);
    const points = Math.abs(
      duplicateScore(contract, best, isVul) - duplicateScore(contract, tricks, isVul),
    );
    if (scoring === "matchpoints") return UNITS_A_MATCHPOINT_TRICK * lost;
    return UNITS_A_TRICK * lost + (scoring === "imps" ? imps(points) : points / POINTS_A_UNIT);
  };
}
