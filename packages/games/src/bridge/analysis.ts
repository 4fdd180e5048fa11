import { err } from "@parlor/core";
import {
  type Card,
  dealerOf,
  isWhollyKnown,
  type Par,
  type Play,
  parOf,
  SEATS,
  type Seat,
  startPlay,
  type TrickTable,
  type Vulnerability,
  vulnerabilityOf,
  withFourthHand,
} from "@parlor/core/bridge";
import { HAND_SIZE, VULNERABILITIES } from "@parlor/core/bridge/internal";
import { type BoardRecord, factsOf, formatDeal } from "@parlor/parsers/bridge";
import { strainPlayed, turnsInOrder } from "@parlor/parsers/bridge/internal";
import type { Answer, PooledSolver } from "@parlor/solver";
import { legalTurns } from "./review.ts";

/** Par, for a record that may not give the dealer or the vulnerability. */
export interface RecordPar extends Par {
  /** The conditions that it was worked out for. */
  readonly dealer: Seat;
  readonly vulnerable: Vulnerability;
  /** What the record leaves out, where that could change the score. */
  readonly assumed: readonly ("dealer" | "vulnerable")[];
}

/** A board whose name is no number counts as board 1. */
export const boardNumberOf = ({ board }: BoardRecord): number =>
  /^[1-9]\d{0,8}$/.test(board ?? "") ? Number(board) : 1;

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

/** As much of a record's play as can be reviewed. */
export interface RecordedLine {
  readonly start: Play;
  readonly cards: readonly Card[];
  /** What cuts it short of the record's last card. */
  readonly obstacle: { readonly card: Card | null } | null;
}

/** `null` without all four hands, a strain and a declarer. */
export function lineOf(record: BoardRecord): RecordedLine | null {
  const { contract, declarer, play } = factsOf(record);
  const strain = strainPlayed(record);
  const deal = record.deal && withFourthHand(record.deal);
  if (!deal || !isWhollyKnown(deal) || !strain || !declarer || contract === "Pass") return null;
  // An ending names only its strain, and the level has no bearing on the play.
  const usual = startPlay(deal, { level: 1, doubling: "", ...contract, strain, declarer });
  const start = { ...usual, trick: { leader: play[0]?.leader ?? usual.trick.leader, cards: [] } };
  const recorded = turnsInOrder(play).map(({ card }) => card);
  const cards = legalTurns(start, recorded).map(({ card }) => card);
  const next = recorded[cards.length];
  return { start, cards, obstacle: next === undefined ? null : { card: next } };
}
