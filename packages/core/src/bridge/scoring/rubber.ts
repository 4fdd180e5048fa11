import type { Vulnerability } from "../board.ts";
import { otherSide, SIDES, sideOf } from "../seat.ts";
import type { BoardResult } from "./score.ts";
import {
  EMPTY_PAD,
  type Honours,
  type PadEntry,
  type ScorePad,
  withEntries,
  withResult,
} from "./score-pad.ts";

/** The first side to win two games wins the rubber. */
export interface Rubber extends ScorePad {
  readonly isOver: boolean;
}

/** An empty pad, with neither side vulnerable. */
export const NEW_RUBBER: Rubber = { ...EMPTY_PAD, isOver: false };

/** A side that has won a game is vulnerable. */
export function rubberVulnerability({ games }: Rubber): Vulnerability {
  if (games.NS > 0) return games.EW > 0 ? "All" : "NS";
  return games.EW > 0 ? "EW" : "None";
}

/** A rubber that is over takes no more deals, and is returned as it is. */
export function scoreRubber(
  rubber: Rubber,
  result: BoardResult,
  honours: Honours | null = null,
): Rubber {
  if (result.contract === "Pass" || rubber.isOver) return rubber;
  const side = sideOf(result.contract.declarer);
  const scored = withResult(rubber, result, rubber.games[side] > 0, honours);
  if (scored.games[side] < 2) return scored;
  const points = scored.games[otherSide(side)] === 0 ? 700 : 500;
  return { ...withEntries(scored, { side, reason: "rubber", points }), isOver: true };
}

/** Stops early: 300 for the only game, and 100 for the only part-score in an unfinished game. */
export function abandonRubber(rubber: Rubber): Rubber {
  if (rubber.isOver) return rubber;
  const bonuses = SIDES.flatMap((side): PadEntry[] => {
    const isOnly = (tally: Rubber["games"]): boolean =>
      tally[side] > 0 && tally[otherSide(side)] === 0;
    return [
      { side, reason: "game", points: isOnly(rubber.games) ? 300 : 0 },
      { side, reason: "partScore", points: isOnly(rubber.partScores) ? 100 : 0 },
    ];
  });
  return { ...withEntries(rubber, ...bonuses), isOver: true };
}
