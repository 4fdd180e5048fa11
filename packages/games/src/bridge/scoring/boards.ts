import { type PartialDeal, type Side, vulnerabilityOf, withFourthHand } from "@parlor/core/bridge";
import { type BoardRecord, formatDeal, tagValue } from "@parlor/parsers/bridge";
import { tableOf } from "@parlor/parsers/bridge/internal";
import { createSeatingPool } from "./seating.ts";
import type { ScoringOptions, Traveller } from "./session.ts";
import { plainNumber, playersIn, resultsIn, type TableResult } from "./table-result.ts";

/** One board's results, not yet compared. */
export interface Sheet extends Pick<Traveller, "board" | "dealer" | "vulnerable"> {
  hasDeal: boolean;
  /** The places of its records among all that were added, from 1. */
  records: number[];
  results: TableResult[];
  /** The text of each ScoreTable taken so far. */
  lists?: Set<string>;
}

/** A row of a TotalScoreTable, in which scoring programs name each pair once. */
export interface Listing {
  readonly part: number;
  readonly section: string | null;
  readonly direction: Side | null;
  readonly number: string;
  readonly players: readonly string[];
}

/** A push reserves room for sixteen more, which a long file of one or two tables a board would waste. */
function appended<Item>(items: Item[], more: readonly Item[]): Item[] {
  if (items.length < 4) return items.concat(more);
  for (const item of more) items.push(item);
  return items;
}

/** Gathers results by board. It keeps only the results, so a large file need not be held. */
export class BoardGatherer {
  readonly listings: Listing[] = [];
  readonly #sheets: Sheet[] = [];
  readonly #byKey = new Map<string, Sheet>();
  readonly #parts = new Map<string, number>();
  readonly #share = createSeatingPool();
  readonly #combine: ScoringOptions["combine"];
  // Many files give these only with their first board.
  #event = "";
  #day = "";
  #added = 0;
  #latest: { readonly deal: PartialDeal | null; readonly text: string } = { deal: null, text: "" };

  constructor(combine: ScoringOptions["combine"]) {
    this.#combine = combine;
  }

  add(record: BoardRecord, file: number): void {
    this.#event = tagValue(record, "Event") ?? this.#event;
    this.#day = /^\d{4}\D\d\d\D\d\d/.exec(tagValue(record, "Date") ?? "")?.[0] ?? this.#day;
    const origin = `${file} ${this.#event} ${this.#day}`;
    const part = this.#parts.get(origin) ?? this.#parts.size;
    this.#parts.set(origin, part);
    for (const listing of listingsIn(record, part)) this.listings.push(listing);

    const sheet = this.#sheetFor(record, part);
    sheet.records = appended(sheet.records, [++this.#added]);
    const rows = record.tags.find(({ name }) => name === "ScoreTable")?.rows;
    if (rows?.length) {
      // Some programs repeat a board's whole ScoreTable with each table's auction and play.
      const list = [this.#combine && part, tagValue(record, "Section"), ...rows].join("\n");
      sheet.lists ??= new Set();
      if (sheet.lists.has(list)) return;
      sheet.lists.add(list);
    }
    const played = record.vulnerable ? record : { ...record, vulnerable: sheet.vulnerable };
    sheet.results = appended(sheet.results, resultsIn(played, part, this.#share));
  }

  /** The boards that were played. A game that is in a ScoreTable counts there (PBN 2.1, 5.9). */
  finish(): Sheet[] {
    const scopeOf = ({ seating: { part, section } }: TableResult): string => `${part} ${section}`;
    for (const sheet of this.#sheets) {
      if (!sheet.lists) continue;
      const listed = new Set(sheet.results.filter(({ seating }) => seating.isListed).map(scopeOf));
      sheet.results = sheet.results.filter(
        (one) => one.seating.isListed || !listed.has(scopeOf(one)),
      );
    }
    return this.#sheets.filter(({ results }) => results.length > 0);
  }

  /** Sessions reuse numbers, so the deal tells boards apart. A record without one goes by number. */
  #sheetFor(record: BoardRecord, part: number): Sheet {
    const { dealer, deal } = record;
    const board = plainNumber(record.board);
    const occasion = { sections: "", sessions: part, unsaid: `${this.#event} ${this.#day}` };
    const byNumber = [board, occasion[this.#combine ?? "unsaid"]].join("\n");
    const numbered = board === null ? undefined : this.#byKey.get(byNumber);
    // A board's tables mostly follow each other, and are read as one deal.
    if (deal && deal !== this.#latest.deal)
      this.#latest = { deal, text: formatDeal(withFourthHand(deal)) };
    const byDeal = deal && [board, this.#latest.text].join(" ");
    const known =
      (byDeal && this.#byKey.get(byDeal)) || (byDeal && numbered?.hasDeal ? undefined : numbered);
    const usual = /^[1-9]\d{0,8}$/.test(board ?? "") ? vulnerabilityOf(Number(board)) : null;
    const vulnerable = record.vulnerable ?? usual;
    const sheet = known ?? { board, dealer, vulnerable, hasDeal: false, records: [], results: [] };
    if (!known) this.#sheets.push(sheet);
    sheet.hasDeal ||= deal !== null;
    if (byDeal) this.#byKey.set(byDeal, sheet);
    this.#byKey.set(byNumber, sheet);
    return sheet;
  }
}

const listingsIn = (record: BoardRecord, part: number): Listing[] =>
  tableOf(record, "TotalScoreTable").flatMap((row): Listing[] => {
    const number = plainNumber(row.get("pairid"));
    if (number === null) return [];
    const seated = row.get("direction") ?? "";
    const direction = /^[NS]/i.test(seated) ? "NS" : /^[EWOÖ]/i.test(seated) ? "EW" : null;
    const section = row.get("section") ?? tagValue(record, "Section");
    return [{ part, section, direction, number, players: playersIn(row.get("names")) }];
  });
