import { SIDES, toHundredths, victoryPoints } from "@parlor/core/bridge/internal";
import { pointsFor, type SessionScores, scoreFor } from "./session.ts";

export interface TeamResult {
  readonly name: string;
  /** IMPs won, boards won or total points. */
  readonly points: number;
  readonly carryOver: number;
  /** On the WBF's continuous scale, at IMPs. */
  readonly victoryPoints: number | null;
}

/** One team match. */
export interface MatchResult {
  /** How many counted. */
  readonly boards: number;
  /** The home team first. */
  readonly teams: readonly TeamResult[];
}

interface MatchTotal {
  boards: number;
  readonly teams: Map<string, { won: number; net: number; carryOver: number }>;
}

/** A team event's matches, in the order that they first appear. A pairs event has none. */
export function matchesOf({ method, travellers }: SessionScores): MatchResult[] {
  const tallies = new Map<number, MatchTotal>();
  for (const { lines } of travellers) {
    const counted = new Set<number>();
    for (const line of lines) {
      if (line.match === null || (method === "total" ? line.score : line.points) === null) continue;
      const tally: MatchTotal = tallies.get(line.match) ?? { boards: 0, teams: new Map() };
      tallies.set(line.match, tally);
      const isFirstTable = !counted.has(line.match);
      counted.add(line.match);
      if (isFirstTable) tally.boards++;
      // Both tables' lines have the board's IMPs, but each has only its own total points.
      else if (method !== "total") continue;
      for (const side of line.room === "Closed" ? SIDES.toReversed() : SIDES) {
        const name = line.entrants[side][0]?.name ?? "";
        const points = (method === "total" ? scoreFor(line, side) : pointsFor(line, side)) ?? 0;
        const { won = 0, net = 0, carryOver = Infinity } = tally.teams.get(name) ?? {};
        tally.teams.set(name, {
          won: won + (method === "total" ? points : Math.max(0, points)),
          net: net + points,
          // A later segment's carry-over includes the earlier segments, which are counted here.
          carryOver: Math.min(carryOver, line.carryOver[side]),
        });
      }
    }
  }
  return [...tallies.values()].map(({ boards, teams }) => {
    const carried = [...teams.values()].reduce((sum, { carryOver }) => sum + carryOver, 0);
    return {
      boards,
      teams: [...teams].map(([name, { won, net, carryOver }]) => ({
        name,
        points: toHundredths(won),
        carryOver,
        // Each has its own margin, since after a split score the two need not balance.
        victoryPoints: method === "imps" && carried === 0 ? victoryPoints(net, boards) : null,
      })),
    };
  });
}
