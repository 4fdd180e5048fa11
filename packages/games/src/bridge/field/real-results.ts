import type { FieldResult, SetBoard } from "@parlor/core/bridge";
import { bySide, SIDES } from "@parlor/core/bridge/internal";
import type { BoardRecord } from "@parlor/parsers/bridge";
import { hasScores, MOST_RESULTS } from "@parlor/parsers/bridge/internal";
import { groupBy } from "../../group-by.ts";
import { namesOf } from "../scoring/pairs.ts";
import { SessionScorer } from "../scoring/scorer.ts";
import { pointsFor, scoreFor, type Traveller, type TravellerLine } from "../scoring/session.ts";
import {
  legalMovesOf,
  listedTablesOf,
  ownTableOf,
  type RecordedTable,
  resultOf,
  tidied,
} from "./recorded-tables.ts";

/** More than any club has. A larger field is kept as how many tables had each result. */
const MOST_LISTED = 100;
/** In characters of a save. Later boards go without their auctions and play, and then their names. */
const ROOM = { forMoves: 1_000_000, forNames: 2_000_000 };
const MOST_COUNTED = 1_000_000;

interface Entry {
  readonly board: SetBoard | null;
  readonly own: RecordedTable | null;
  readonly listed: readonly RecordedTable[];
}

/** The results in a file, which the scorer of sessions gathers by board and gives their names. */
export class RealResults {
  readonly #scorer = new SessionScorer({ method: "matchpoints" });
  readonly #entries: Entry[] = [];

  /** `board` is the record's, if it has a deal that can be played. */
  add(record: BoardRecord, board: SetBoard | null): void {
    this.#scorer.add(record);
    const listed = listedTablesOf(record, board).slice(0, MOST_LISTED);
    this.#entries.push({ board, own: ownTableOf(record), listed });
  }

  /** Gives each board its results. A file with one table to a board is somebody's hands, and no field. */
  attachTo(boards: readonly SetBoard[]): SetBoard[] {
    const { travellers } = this.#scorer.finish();
    const isField =
      travellers.some(({ lines }) => lines.length > 1) ||
      this.#entries.some(({ listed }) => listed.length > 0);
    const found = new Map<SetBoard, FieldResult[]>();
    const repeats = new Set<SetBoard>();
    for (const traveller of isField ? travellers : []) {
      const entries = traveller.records.flatMap((place) => this.#entries[place - 1] ?? []);
      // One deal is several boards where its records differ in their dealer, or have no number.
      const [board, ...others] = new Set(entries.flatMap((entry) => entry.board ?? []));
      for (const other of others) repeats.add(other);
      if (board) found.set(board, resultsOf(board, traveller, entries));
    }
    let size = 0;
    return boards
      .filter((board) => !repeats.has(board))
      .map((board) => {
        const results = within(size, found.get(board) ?? []);
        size += JSON.stringify(results).length;
        return hasScores(results) ? { ...board, results } : board;
      });
  }
}

function resultsOf(board: SetBoard, { lines, top }: Traveller, entries: Entry[]): FieldResult[] {
  const results = lines.map((line) => resultOnLine(line, board, top));
  if (results.length > MOST_LISTED) return results.filter(isCounted);
  const played = pairUp(
    results,
    entries.flatMap(({ own }) => own ?? []),
  );
  const listed = pairUp(results, entries.find((entry) => entry.listed.length > 0)?.listed ?? []);
  const movesOf = (table?: RecordedTable): Partial<FieldResult> | undefined =>
    table && legalMovesOf(board, table);
  return results
    .map((result, place) => ({ ...result, ...movesOf(listed[place]), ...movesOf(played[place]) }))
    .filter(isCounted);
}

function resultOnLine(line: TravellerLine, { vulnerable }: SetBoard, top: number): FieldResult {
  const artificial = bySide((side) => {
    if (scoreFor(line, side) !== null) return null;
    const points = pointsFor(line, side);
    const share =
      line.artificial?.[side] ?? (points === null || top === 0 ? null : (100 * points) / top);
    return share && Math.max(0, Math.min(100, share));
  });
  return {
    pairs: bySide((side) => tidied(line.pairs[side] ?? "") || null),
    result: resultOf(line, line.score, vulnerable),
    scores: bySide((side) => scoreFor(line, side)),
    ...(SIDES.some((side) => artificial[side] !== null) && { artificial }),
    ...(line.multiplicity > 1 && { count: Math.min(line.multiplicity, MOST_COUNTED) }),
  };
}

/** Programs keep a row for a table that did not play the board, with nothing in it or with 0%. */
const isCounted = ({ scores, artificial }: FieldResult): boolean =>
  SIDES.some((side) => scores[side] !== null) || SIDES.every((side) => artificial?.[side]);

/**
 * Finds each result's calls and cards: by its players, or by their order where every table with
 * that result is on record. An auction is never put down to a pair that may not have had it.
 */
function pairUp(
  results: readonly FieldResult[],
  tables: readonly RecordedTable[],
): (RecordedTable | undefined)[] {
  const isAlike = (one: Pick<FieldResult, "result">, other: Pick<FieldResult, "result">): boolean =>
    JSON.stringify(one.result) === JSON.stringify(other.result);
  return results.map((result) => {
    const recorded = tables.filter((table) => isAlike(table, result));
    const alike = results.filter((other) => isAlike(other, result));
    if (recorded.length === alike.length && alike.length === 1) return recorded[0];
    const seated = SIDES.flatMap((side) => result.pairs[side]?.split(" & ") ?? []);
    const named = recorded.filter(
      ({ players }) =>
        players.length > 0 && players.every((player) => seated.includes(namesOf([player]).name)),
    );
    if (named.length === 1) return named[0];
    return recorded.length === alike.length ? recorded[alike.indexOf(result)] : undefined;
  });
}

/** As much of a board's results as there is room for, after `size` characters of earlier boards'. */
function within(size: number, results: readonly FieldResult[]): readonly FieldResult[] {
  if (results.length > MOST_LISTED || size > ROOM.forNames) return frequencies(results);
  return size > ROOM.forMoves ? results.map(({ calls, alerts, cards, ...rest }) => rest) : results;
}

function frequencies(results: readonly FieldResult[]): FieldResult[] {
  const groups = groupBy(results, (one) =>
    JSON.stringify([one.result, one.scores, one.artificial]),
  );
  return groups.slice(0, MOST_RESULTS).map((alike) => {
    const [{ result, scores, artificial }] = alike;
    const count = alike.reduce((sum, one) => sum + (one.count ?? 1), 0);
    return {
      pairs: { NS: null, EW: null },
      result,
      scores,
      ...(artificial && { artificial }),
      count,
    };
  });
}
