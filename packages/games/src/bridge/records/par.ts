import { err } from "@parlor/core";
import {
  dealerOf,
  type Par,
  parOf,
  SEATS,
  type Seat,
  type TrickTable,
  type Vulnerability,
  vulnerabilityOf,
  withFourthHand,
} from "@parlor/core/bridge";
import { HAND_SIZE, VULNERABILITIES } from "@parlor/core/bridge/internal";
import { type BoardRecord, formatDeal } from "@parlor/parsers/bridge";
import type { Answer, PooledSolver } from "@parlor/solver";

/** Par, for a record that may not give the dealer or the vulnerability. */
export interface RecordPar extends Par {
  /** The conditions that it was worked out for. */
  readonly dealer: Seat;
  readonly vulnerable: Vulnerability;
  /** What the record leaves out, where that could change the score. */
  readonly assumed: readonly ("dealer" | "vulnerable")[];
}

/** A board whose name is no number counts as board 1, unless it is given another. */
export const boardNumberOf = ({ board }: BoardRecord, otherwise = 1): number =>
  /^[1-9]\d{0,8}$/.test(board ?? "") ? Number(board) : otherwise;

/** What the record omits comes from the board's number, or else is as on board 1. An ending has no par. */
export function parOfRecord(record: BoardRecord, table: TrickTable): RecordPar | null {
  if (!record.deal || withFourthHand(record.deal).N?.length !== HAND_SIZE) return null;
  const number = boardNumberOf(record);
  const dealer = record.dealer ?? dealerOf(number);
  const vulnerable = record.vulnerable ?? vulnerabilityOf(number);
  const par = parOf(table, { dealer, vulnerable });
  const differs = (change: { dealer?: Seat; vulnerable?: Vulnerability }): boolean =>
    parOf(table, { dealer, vulnerable, ...change }).score !== par.score;

  const assumed: ("dealer" | "vulnerable")[] = [];
  if (!record.dealer && SEATS.some((other) => differs({ dealer: other }))) assumed.push("dealer");
  if (!record.vulnerable && VULNERABILITIES.some((other) => differs({ vulnerable: other })))
    assumed.push("vulnerable");
  return { ...par, dealer, vulnerable, assumed };
}

const MOST_DEALS_KEPT = 10_000;

export type TableFinder = (
  record: BoardRecord,
  solver: Pick<PooledSolver, "table">,
) => Promise<Answer<TrickTable>>;

/** Solves a deal once, however many tables played it. */
export function createTableFinder(): TableFinder {
  const tables = new Map<string, Promise<Answer<TrickTable>>>();
  return async (record, solver) => {
    if (!record.deal) return err({ kind: "unknownHand", reason: "no hands are recorded" });
    const deal = withFourthHand(record.deal);
    const key = formatDeal(deal);
    const table = tables.get(key) ?? solver.table(deal);
    if (tables.size >= MOST_DEALS_KEPT) tables.clear();
    tables.set(key, table);
    return table;
  };
}
