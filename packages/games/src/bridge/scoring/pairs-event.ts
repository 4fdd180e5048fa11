import { type BySide, imps, matchpoints, type Side } from "@parlor/core/bridge";
import { bySide, crossImps, datumOf, neuberg, SIDES, topOf } from "@parlor/core/bridge/internal";
import { SIDE_NAMES } from "../text/notation.ts";
import { awardFor, givenTop, impWeight, type PairsEvent, shareOf, topIn } from "./awards.ts";
import type { Sheet } from "./boards.ts";
import { lineOf, pairNames } from "./lines.ts";
import { namesOf, type PairFinder } from "./pairs.ts";
import { cached, type Seating } from "./seating.ts";
import { type Entrant, scoreFor, type Traveller } from "./session.ts";
import { type TableResult, tablesIn } from "./table-result.ts";

interface Comparison {
  readonly byScore: ReadonlyMap<number, number | undefined>;
  readonly datum?: number;
}

const NO_COMPARISON: Comparison = { byScore: new Map() };
const UNNAMED = bySide((side) => [{ id: side, name: SIDE_NAMES[side], field: null }]);

/** Each direction is compared apart, since a split score gives it figures of its own. */
function compare(results: readonly TableResult[], side: Side, event: PairsEvent): Comparison {
  const { method, win, dropped } = event.scoring;
  if (method === "total") return NO_COMPARISON;
  const scored = results.filter((one) => scoreFor(one, side) !== null);
  const scores = scored.map((one) => scoreFor(one, side) ?? 0);
  const counts = scored.map(({ multiplicity }) => multiplicity);
  const played = counts.reduce((sum, count) => sum + count, 0);
  const by = (points: readonly number[]): Comparison => ({
    byScore: new Map(scores.map((score, place) => [score, points[place]])),
  });
  if (played < 2) return NO_COMPARISON;
  if (method === "matchpoints")
    return by(
      matchpoints(scores, counts).map((won) => (neuberg(won, played, event.tables) * win) / 2),
    );
  if (method === "cross-imps")
    return by(crossImps(scores, counts).map((won) => (won * impWeight(event)) / (played - 1)));
  const datum = datumOf(scores, counts, dropped);
  return { ...by(scores.map((score) => imps(score - datum))), datum };
}

/** Unfactored, a board is an event by itself, of the tables that have a score. */
function eventOn(results: readonly TableResult[], event: PairsEvent): PairsEvent {
  if (event.scoring.isFactored) return event;
  const played = SIDES.map((side) =>
    tablesIn(results.filter((one) => scoreFor(one, side) !== null)),
  );
  return { ...event, tables: Math.max(...played) };
}

function entrantsAt(
  seating: Seating,
  pairs: BySide<Entrant | null>,
  event: PairsEvent,
): BySide<readonly Entrant[]> {
  const isTotal = event.scoring.method === "total";
  if (isTotal && !pairs.NS && !pairs.EW) return UNNAMED;
  return bySide((side) => {
    if (event.isIndividual)
      return seating.players[side].map((one) => ({ ...namesOf([one]), field: null }));
    const pair = pairs[side];
    return pair ? [pair] : isTotal ? UNNAMED[side] : [];
  });
}

export function scorePairs(
  sheets: readonly Sheet[],
  pairsAt: PairFinder,
  event: PairsEvent,
): Traveller[] {
  const sums = new Map<string, { points: number; boards: number }>();
  const isScored = ({ score, scoreEW }: TableResult): boolean => score !== null && scoreEW !== null;
  const needsSums = !sheets.every(({ results }) => results.every(isScored));
  const seated = cached((seating: Seating) => {
    const pairs = pairsAt({ seating });
    return { pairs: pairNames(pairs), entrants: entrantsAt(seating, pairs, event) };
  });
  const compared = sheets.map(({ board, dealer, vulnerable, records, results }): Traveller => {
    const onBoard = eventOn(results, event);
    const comparisons = bySide((side) => compare(results, side, onBoard));
    const lines = results.map((result) => {
      const { pairs, entrants } = seated(result.seating);
      const points = bySide(
        (side) => comparisons[side].byScore.get(scoreFor(result, side) ?? NaN) ?? null,
      );
      for (const side of SIDES)
        for (const { id } of points[side] === null || !needsSums ? [] : entrants[side]) {
          const sum = sums.get(id) ?? { points: 0, boards: 0 };
          if (sum.boards++ === 0) sums.set(id, sum);
          sum.points += points[side] ?? 0;
        }
      return lineOf(result, pairs, { points: points.NS, pointsEW: points.EW, entrants });
    });
    const { datum } = comparisons.NS;
    const top = event.scoring.method === "matchpoints" ? topIn(onBoard) : topOf(tablesIn(results));
    const traveller = { board, dealer, vulnerable, records, lines, top };
    return datum === undefined ? traveller : { ...traveller, datum };
  });

  // Artificial scores come second, as they depend on how the pair did on its other boards.
  return compared.map((traveller, place) => {
    const results = sheets[place]?.results ?? [];
    if (results.every(isScored)) return traveller;
    const top = givenTop(results);
    const lines = traveller.lines.map((line, row) => {
      const result = results[row];
      if (!result || (line.score !== null && line.scoreEW !== null)) return line;
      const points = bySide((side) => {
        if (scoreFor(line, side) !== null) return side === "NS" ? line.points : line.pointsEW;
        const sum = sums.get(line.entrants[side][0]?.id ?? "");
        return awardFor(
          result,
          side,
          shareOf(result, side, top),
          eventOn(results, event),
          sum && event.scoring.isFactored ? sum.points / sum.boards : undefined,
        );
      });
      return { ...line, points: points.NS, pointsEW: points.EW };
    });
    return { ...traveller, lines };
  });
}
