import {
  type Board,
  type BoardResult,
  type FieldResult,
  northSouthScore,
  SEATS,
  type Vulnerability,
} from "@parlor/core/bridge";
import { HAND_SIZE } from "@parlor/core/bridge/internal";
import {
  type BoardFacts,
  type BoardRecord,
  factsOf,
  parseCard,
  tagValue,
} from "@parlor/parsers/bridge";
import {
  isLegalOn,
  LONGEST_FIELD_TEXT,
  listedResults,
  noteOn,
  SEAT_NAMES,
  turnsInOrder,
} from "@parlor/parsers/bridge/internal";
import { withSymbols } from "../text/notation.ts";

type Moves = Pick<FieldResult, "calls" | "alerts" | "cards">;

/** The calls and cards that a file gives for one table, not yet checked against the deal. */
export interface RecordedTable extends Moves {
  readonly result: BoardResult | null;
  readonly players: readonly string[];
}

/** One line, and short enough for a save even if every character takes two units. */
export const tidied = (text: string): string =>
  [...text.replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, " ").trim()]
    .slice(0, LONGEST_FIELD_TEXT / 2)
    .join("");

/** Where a file gives no tricks, North-South's `score` tells them. */
export function resultOf(
  { contract, declarer, tricks }: Pick<BoardFacts, "contract" | "declarer" | "tricks">,
  score: number | null = null,
  vulnerable: Vulnerability | null = null,
): BoardResult | null {
  if (contract === "Pass") return { contract };
  if (!contract || !declarer) return null;
  const { level, strain, doubling } = contract;
  const taking = (count: number): BoardResult => ({
    contract: { level, strain, doubling, declarer },
    tricks: count,
  });
  if (tricks !== null) return taking(tricks);
  const possible = Array.from({ length: HAND_SIZE + 1 }, (_, count) => taking(count));
  return possible.find((one) => vulnerable && northSouthScore(one, vulnerable) === score) ?? null;
}

/** `null` for a record with neither an auction nor any play. */
export function ownTableOf(record: BoardRecord): RecordedTable | null {
  const { auction, play } = record;
  if (!auction && !play) return null;
  const facts = factsOf(record);
  const turns = turnsInOrder(facts.play);
  const gap = turns.findIndex(({ card }) => card === null);
  const alerts = auction?.calls.flatMap((call, index) => {
    const text = tidied(withSymbols(noteOn(auction, call) ?? ""));
    return text || call.isAlerted ? { index, text: text || "Alerted" } : [];
  });
  return {
    result: resultOf(facts),
    players: SEATS.flatMap((seat) => tagValue(record, SEAT_NAMES[seat]) ?? []),
    calls: auction?.calls.map(({ call }) => call ?? "P"),
    alerts,
    cards: (gap < 0 ? turns : turns.slice(0, gap)).flatMap(({ card }) => card ?? []),
  };
}

/** A ScoreTable's rows, which have at most an opening lead. */
export const listedTablesOf = (record: BoardRecord, board: Board | null): RecordedTable[] =>
  listedResults(record).map((row) => {
    const lead = parseCard(row.cells.get("lead") ?? "");
    const result = resultOf(row, row.stated.scores?.NS, board?.vulnerable ?? record.vulnerable);
    return { result, players: [], cards: lead.ok ? [lead.value] : [] };
  });

/** What is illegal is left out. After a revoke, say, the opening lead still stands. */
export function legalMovesOf(board: Board, table: RecordedTable): Moves {
  const { result, calls, alerts, cards: all = [] } = table;
  const isBid = calls && isLegalOn(board, { result, calls });
  const cards = [all, all.slice(0, 1)].find((some) => isLegalOn(board, { result, cards: some }));
  return {
    ...(isBid && { calls }),
    ...(isBid && alerts && alerts.length > 0 && { alerts }),
    ...(cards && cards.length > 0 && { cards }),
  };
}
