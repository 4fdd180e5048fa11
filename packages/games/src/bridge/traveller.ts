import { imps, matchpoints, type Seat, type Vulnerability } from "@parlor/core/bridge";
import { topOf } from "@parlor/core/bridge/internal";
import { type BoardRecord, formatDeal, tagValue } from "@parlor/parsers/bridge";
import { namesById, resultsIn, type TableResult } from "./table-result.ts";

export type Method = "imps" | "matchpoints" | "total";

/** One table's result on a board, with what it earned against the others. */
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

/** A file's results, gathered into a traveller for each board. */
export interface Session {
  /** IMPs for two rooms, matchpoints for more tables or a pairs event, total points for one table. */
  readonly method: Method;
  readonly travellers: readonly Traveller[];
}

interface Sheet extends Pick<Traveller, "board" | "dealer" | "vulnerable"> {
  readonly results: TableResult[];
  readonly lists: Set<string>;
}

/** Gathers results by board. It keeps only the results, so a large file need not be held. */
export class SessionScorer {
  readonly #sheets: Sheet[] = [];
  readonly #byKey = new Map<string, Sheet>();
  readonly #names = new Map<string, string>();
  #isPairsEvent = false;

  add(record: BoardRecord): void {
    for (const [id, names] of namesById(record)) this.#names.set(id, names);
    this.#isPairsEvent ||=
      /^(MP|Match)/i.test(tagValue(record, "Scoring") ?? "") && !tagValue(record, "Room");
    const { results, lists } = this.#sheetFor(record);
    // Some programs repeat a board's whole ScoreTable with each table's auction and play.
    const list = record.tags.find(({ name }) => name === "ScoreTable")?.rows?.join("\n");
    if (list && lists.has(list)) return;
    if (list) lists.add(list);
    for (const result of resultsIn(record)) results.push(result);
  }

  finish(): Session {
    const sheets = this.#sheets.filter(({ results }) => results.length > 0);
    const tables = sheets.reduce((most, { results }) => Math.max(most, tablesIn(results)), 0);
    const method = methodFor(tables, this.#isPairsEvent);
    const named = (pair: string | null): string | null => this.#names.get(pair ?? "") ?? pair;
    const travellers = sheets.map(({ results, board, dealer, vulnerable }) => {
      const points = compare(results, method);
      const lines = results.map((result) => ({
        ...result,
        pairs: { NS: named(result.pairs.NS), EW: named(result.pairs.EW) },
        points: points(result),
      }));
      return { board, dealer, vulnerable, lines, top: topOf(tablesIn(results)) };
    });
    return { method, travellers };
  }

  /** Sessions reuse numbers, so the deal tells boards apart. A record without one goes by number. */
  #sheetFor(record: BoardRecord): Sheet {
    const { board, dealer, vulnerable, deal } = record;
    const byNumber = `${tagValue(record, "Event")} ${board}`;
    const key = deal ? `${board} ${formatDeal(deal)}` : byNumber;
    const known = deal || board !== null ? this.#byKey.get(key) : undefined;
    const sheet = known ?? { board, dealer, vulnerable, results: [], lists: new Set<string>() };
    if (!known) this.#sheets.push(sheet);
    this.#byKey.set(key, sheet).set(byNumber, sheet);
    return sheet;
  }
}

function methodFor(tables: number, isPairsEvent: boolean): Method {
  if (tables < 2) return "total";
  return tables > 2 || isPairsEvent ? "matchpoints" : "imps";
}

const scored = (results: readonly TableResult[]): TableResult[] =>
  results.filter(({ score }) => score !== null);

const tablesIn = (results: readonly TableResult[]): number =>
  scored(results).reduce((sum, { multiplicity }) => sum + multiplicity, 0);

function compare(
  results: readonly TableResult[],
  method: Method,
): (result: TableResult) => number | null {
  const scores = scored(results).map(({ score }) => score ?? 0);
  const [first = 0, second = first] = scores;
  const counts = scored(results).map(({ multiplicity }) => multiplicity);
  const earned =
    method === "imps" ? [imps(first - second), imps(second - first)] : matchpoints(scores, counts);
  const byScore = new Map(scores.map((score, place) => [score, earned[place]]));
  const isAlone = tablesIn(results) < 2;
  return ({ score }) => (score === null || isAlone ? null : (byScore.get(score) ?? null));
}

/** Gathers records by board and compares their results. They decide the method. */
export function scoreSession(records: Iterable<BoardRecord>): Session {
  const scorer = new SessionScorer();
  for (const record of records) scorer.add(record);
  return scorer.finish();
}
