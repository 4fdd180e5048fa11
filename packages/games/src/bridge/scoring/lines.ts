import type { BySide } from "@parlor/core/bridge";
import type { Entrant, TravellerLine } from "./session.ts";
import { NO_CARRY_OVER, NOBODY, type TableResult } from "./table-result.ts";

type Earned = Pick<TravellerLine, "points" | "pointsEW" | "entrants"> &
  Partial<Pick<TravellerLine, "teams" | "carryOver" | "match">>;

export const pairNames = ({ NS, EW }: BySide<Entrant | null>): TravellerLine["pairs"] =>
  NS || EW ? { NS: NS?.name ?? null, EW: EW?.name ?? null } : NOBODY;

export const lineOf = (
  result: TableResult,
  pairs: TravellerLine["pairs"],
  earned: Earned,
): TravellerLine => ({
  pairs,
  teams: earned.teams ?? NOBODY,
  carryOver: earned.carryOver ?? NO_CARRY_OVER,
  room: result.room,
  contract: result.contract,
  declarer: result.declarer,
  tricks: result.tricks,
  score: result.score,
  scoreEW: result.scoreEW,
  artificial: result.artificial,
  multiplicity: result.multiplicity,
  points: earned.points,
  pointsEW: earned.pointsEW,
  entrants: earned.entrants,
  match: earned.match ?? null,
});
