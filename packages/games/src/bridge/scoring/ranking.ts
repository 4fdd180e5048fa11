import type { Side } from "@parlor/core/bridge";
import { SIDES, toHundredths } from "@parlor/core/bridge/internal";
import { groupBy } from "../../group-by.ts";
import { type MatchResult, matchesOf } from "./matches.ts";
import { pointsFor, type SessionScores, scoreFor } from "./session.ts";

/** One line of a session's ranking. Places are counted from 1. */
export interface Standing {
  /** Within its field. Those who tie share a place. `null` for a pair with too few boards. */
  readonly place: number | null;
  readonly name: string;
  /** A Mitchell ranks each direction apart. */
  readonly field: Side | null;
  readonly boards: number;
  /** IMPs won, matchpoints, boards won or total points, by the session's method. */
  readonly points: number;
  /** IMPs from earlier segments. They count toward the place. */
  readonly carryOver: number;
  /** At matchpoints, the mean of the percentages on each board. It decides the place. */
  readonly percentage: number | null;
  /** At cross-IMPs and Butler, the IMPs for each board played. They decide the place. */
  readonly average: number | null;
  /** For teams at IMPs. Where there are several matches, they decide the place. */
  readonly victoryPoints: number | null;
}

type Unplaced = Omit<Standing, "place"> & { readonly merit: number | null };

interface EntrantTotal {
  readonly name: string;
  /** `null` also for a pair that was in both. */
  field: Side | null;
  boards: number;
  points: number;
  shares: number;
}

function pairTotals({ method, travellers }: SessionScores, fewestBoards?: number): Unplaced[] {
  const tallies = new Map<string, EntrantTotal>();
  for (const { lines, top } of travellers)
    for (const line of lines)
      for (const side of SIDES) {
        const points = method === "total" ? scoreFor(line, side) : pointsFor(line, side);
        for (const { id, name, field } of line.entrants[side]) {
          const tally = tallies.get(id) ?? {
            name,
            field,
            boards: 0,
            points: 0,
            shares: 0,
          };
          tallies.set(id, tally);
          if (tally.field !== field) tally.field = null;
          if (points === null) continue;
          tally.boards++;
          tally.points += points;
          tally.shares += points / top;
        }
      }
  const all = [...tallies.values()];
  // Robots may fill many tables under one name.
  const most = all.reduce(
    (sum, { boards }) => (boards > travellers.length ? sum : Math.max(sum, boards)),
    0,
  );
  const fewest = Math.max(1, fewestBoards ?? (method === "total" ? 1 : most / 2));
  const hasFields = all.every(({ field }) => field !== null);
  return all.map(({ name, field, boards, points, shares }) => {
    const percentage =
      method === "matchpoints" && boards > 0 ? toHundredths((100 * shares) / boards) : null;
    const average =
      (method === "cross-imps" || method === "butler") && boards > 0 ? points / boards : null;
    // As a total over a full session, so that rounding makes no ties that the totals do not show.
    const merit =
      percentage ?? toHundredths(average === null ? points : average * Math.max(1, most));
    return {
      name,
      field: hasFields ? field : null,
      boards,
      points: toHundredths(points),
      carryOver: 0,
      percentage,
      average: average && toHundredths(average),
      victoryPoints: null,
      merit: boards < fewest ? null : merit,
    };
  });
}

function teamTotals(matches: readonly MatchResult[]): Unplaced[] {
  const results = matches.flatMap(({ boards, teams }) =>
    teams.map((team) => ({ ...team, boards })),
  );
  const hasScale = results.every(({ victoryPoints }) => victoryPoints !== null);
  return groupBy(results, ({ name }) => name).map((played) => {
    const sum = (key: "boards" | "points" | "carryOver" | "victoryPoints"): number =>
      toHundredths(played.reduce((total, one) => total + (one[key] ?? 0), 0));
    return {
      name: played[0].name,
      field: null,
      boards: sum("boards"),
      points: sum("points"),
      carryOver: sum("carryOver"),
      percentage: null,
      average: null,
      victoryPoints: hasScale ? sum("victoryPoints") : null,
      merit:
        hasScale && matches.length > 1 ? sum("victoryPoints") : sum("points") + sum("carryOver"),
    };
  });
}

function placed(all: readonly Unplaced[]): Standing[] {
  const last = -Number.MAX_VALUE;
  const ahead = new Map<Side | null, number>();
  const latest = new Map<Side | null, { merit: number | null; place: number }>();
  return all
    .toSorted((a, b) => (b.merit ?? last) - (a.merit ?? last))
    .map(({ merit, ...standing }) => {
      const { field } = standing;
      const count = (ahead.get(field) ?? 0) + 1;
      const above = latest.get(field);
      const place = merit === null ? null : above?.merit === merit ? above.place : count;
      ahead.set(field, count);
      if (place !== null) latest.set(field, { merit, place });
      return { place, ...standing };
    })
    .sort((a, b) => (a.place ?? -last) - (b.place ?? -last));
}

/**
 * In order of place, so that a Mitchell's two winners come first. Pairs that the file does
 * not name are left out. A place needs `fewestBoards`, which is half as many as anyone played.
 */
export function rankingOf(session: SessionScores, fewestBoards?: number): Standing[] {
  const isForTeams = session.travellers.some(({ lines }) =>
    lines.some(({ match }) => match !== null),
  );
  const all = isForTeams ? teamTotals(matchesOf(session)) : pairTotals(session, fewestBoards);
  return placed(all);
}
