import { matchpoints, neuberg, topOf } from "../scoring/compare.ts";
import { bySide, SIDES, type Side } from "../seat.ts";
import type { FieldResult, FieldTraveller, PairStanding, ScoredResult } from "./field.ts";
import type { TableRecord } from "./vocabulary.ts";

export const fieldResultOf = (
  { auction, cards, result, score }: TableRecord,
  pairs: FieldResult["pairs"] = { NS: null, EW: null },
): FieldResult => ({
  pairs,
  result,
  scores: { NS: score, EW: 0 - score },
  calls: auction.calls,
  cards,
});

/** One direction's matchpoints for each score, and how many tables had a score. */
function compare(
  results: readonly FieldResult[],
  side: Side,
): { readonly played: number; readonly byScore: ReadonlyMap<number, number> } {
  const scored = results.filter(({ scores }) => scores[side] !== null);
  const scores = scored.map((one) => one.scores[side] ?? 0);
  const counts = scored.map(({ count = 1 }) => count);
  const won = matchpoints(scores, counts);
  return {
    played: counts.reduce((sum, count) => sum + count, 0),
    byScore: new Map(scores.map((score, place) => [score, won[place] ?? 0])),
  };
}

/**
 * Law 78A, on this board alone, so that its percentage never changes with later boards. An
 * artificial score earns its share of the top, and is compared with nobody.
 */
export function travellerOf(here: TableRecord, others: readonly FieldResult[]): FieldTraveller {
  const ours = fieldResultOf(here);
  const compared = bySide((side) => compare([ours, ...others], side));
  const tables = Math.max(compared.NS.played, compared.EW.played);
  const top = topOf(tables);

  function earnedBy({ scores, artificial }: FieldResult, side: Side): number | null {
    const { played, byScore } = compared[side];
    const won = byScore.get(scores[side] ?? NaN);
    // An award to one side only leaves its direction a score short.
    if (won !== undefined) return neuberg(won, played, tables);
    const share = artificial?.[side] ?? null;
    return share === null ? null : (share * top) / 100;
  }

  function scored(result: FieldResult): ScoredResult {
    const won = bySide((side) => earnedBy(result, side));
    const percentages = bySide((side) => won[side] && (100 * won[side]) / top);
    return { ...result, matchpoints: won, percentages };
  }

  const won = bySide((side) => earnedBy(ours, side) ?? 0);
  const percentages = bySide((side) => (100 * won[side]) / top);
  return { top, tables: [{ ...ours, matchpoints: won, percentages }, ...others.map(scored)] };
}

const keyOf = (name: string | null, side: Side | null): string => (name ? `"${name}"` : `${side}`);

/** Adds a board to each named pair's standing, and to those of the two at our table. */
export function standingsAfter(
  before: readonly PairStanding[],
  { tables }: FieldTraveller,
): PairStanding[] {
  const standings = new Map(before.map((pair) => [keyOf(pair.name, pair.side), pair]));
  for (const [place, { pairs, percentages }] of tables.entries())
    for (const side of SIDES) {
      const [name, earned] = [pairs[side], percentages[side]];
      if (earned === null || (place > 0 && !name)) continue;
      const known = standings.get(keyOf(name, side)) ?? { side, boards: 0, percentage: 0 };
      const boards = known.boards + 1;
      standings.set(keyOf(name, side), {
        name,
        side: known.side === side ? side : null,
        boards,
        percentage: (known.percentage * known.boards + earned) / boards,
      });
    }
  return [...standings.values()];
}
