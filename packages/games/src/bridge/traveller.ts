import { imps, matchpoints, type Seat, topOf, type Vulnerability } from "@parlor/core/bridge";
import { type BoardRecord, formatDeal, tagValue } from "@parlor/parsers/bridge";
import { namesById, resultsIn, type TableResult } from "./table-result.ts";

export type Method = "imps" | "matchpoints" | "total";

export interface TravellerLine extends TableResult {
  /** North-South's IMPs or matchpoints; `null` with nothing to compare against. */
  readonly points: number | null;
}

/** One board's results at every table. */
export interface Traveller {
  readonly board: string | null;
  readonly dealer: Seat | null;
  readonly vulnerable: Vulnerability | null;
  readonly lines: readonly TravellerLine[];
  /** The most matchpoints to be had on this board. */
  readonly top: number;
}

export interface Session {
  /** IMPs for two rooms, matchpoints for more tables, and total points for one. */
  readonly method: Method;
  readonly travellers: readonly Traveller[];
}

interface Sheet extends Pick<Traveller, "board" | "dealer" | "vulnerable"> {
  readonly results: TableResult[];
}

/** A listed result may stand for many tables, but memory has to hold them all. */
const MOST_TABLES_ON_A_LINE = 10_000;

/** Gathers results by board. It keeps only the results, so a large file need not be held. */
export class SessionScorer {
  readonly #sheets: Sheet[] = [];
  readonly #byKey = new Map<string, Sheet>();
  readonly #names = new Map<string, string>();

  add(record: BoardRecord): void {
    for (const [id, names] of namesById(record)) this.#names.set(id, names);
    const { results } = this.#sheetFor(record);
    for (const result of resultsIn(record)) results.push(result);
  }

  finish(): Session {
    const sheets = this.#sheets.filter(({ results }) => results.length > 0);
    const tables = sheets.reduce(
      (most, { results }) => Math.max(most, scoresOf(results).length),
      0,
    );
    const method = methodFor(tables);
    const named = (pair: string | null): string | null => this.#names.get(pair ?? "") ?? pair;
    const travellers = sheets.map(({ results, ...board }) => {
      const points = compare(results, method);
      const lines = results.map((result) => ({
        ...result,
        pairs: { NS: named(result.pairs.NS), EW: named(result.pairs.EW) },
        points: points(result),
      }));
      return { ...board, lines, top: topOf(scoresOf(results).length) };
    });
    return { method, travellers };
  }

  /** Sessions reuse numbers, so the deal tells boards apart. A record without one goes by number. */
  #sheetFor(record: BoardRecord): Sheet {
    const { board, dealer, vulnerable, deal } = record;
    const byNumber = `${tagValue(record, "Event")} ${board}`;
    const key = deal ? `${board} ${formatDeal(deal)}` : byNumber;
    const known = deal || board !== null ? this.#byKey.get(key) : undefined;
    const sheet = known ?? { board, dealer, vulnerable, results: [] };
    if (!known) this.#sheets.push(sheet);
    this.#byKey.set(key, sheet).set(byNumber, sheet);
    return sheet;
  }
}

function methodFor(tables: number): Method {
  if (tables > 2) return "matchpoints";
  return tables === 2 ? "imps" : "total";
}

const scoresOf = (results: readonly TableResult[]): number[] =>
  results.flatMap(({ score, multiplicity }) =>
    score === null ? [] : Array<number>(Math.min(multiplicity, MOST_TABLES_ON_A_LINE)).fill(score),
  );

function compare(
  results: readonly TableResult[],
  method: Method,
): (result: TableResult) => number | null {
  const scores = scoresOf(results);
  const [first = 0, second = 0] = scores;
  const earned =
    method === "imps" ? [imps(first - second), imps(second - first)] : matchpoints(scores);
  const byScore = new Map(scores.map((score, place) => [score, earned[place]]));
  return ({ score }) => (score === null || scores.length < 2 ? null : (byScore.get(score) ?? null));
}

export function scoreSession(records: Iterable<BoardRecord>): Session {
  const scorer = new SessionScorer();
  for (const record of records) scorer.add(record);
  return scorer.finish();
}
