import { type ScoringOptions, type SessionScores, scoreSession } from "@parlor/games/bridge";
import type { Boards } from "../files/read-boards.ts";

interface Scored {
  readonly options: ScoringOptions;
  readonly scores: SessionScores;
}

/** The latest choice for each open file, so that a board's traveller agrees with the ranking. */
const latest = new WeakMap<Boards, Scored>();

export function rescore(boards: Boards, options: ScoringOptions): Scored {
  const records = boards.listed.map(({ record }) => record);
  const scored = { options, scores: scoreSession(records, options) };
  latest.set(boards, scored);
  return scored;
}

export const scoresOf = (boards: Boards): Scored => latest.get(boards) ?? rescore(boards, {});

export const isInDoubt = ({ doubts = [] }: SessionScores): boolean =>
  doubts.some(({ isFatal }) => isFatal);
