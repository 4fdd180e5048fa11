import type { TrickTable } from "@parlor/core/bridge";
import type { BoardRecord, Tag } from "./record.ts";

const TABLE = "OptimumResultTable";
const SCORE = "OptimumScore";
/** The order in which most programs write the rows. */
const DECLARERS = ["N", "S", "E", "W"] as const;
const DENOMINATIONS = ["NT", "S", "H", "D", "C"] as const;

/** Replaces a record's double-dummy table and its par score, which is North-South's. */
export function withOptimum(
  record: BoardRecord,
  table: TrickTable,
  parScore: number | null,
): BoardRecord {
  const rows = DECLARERS.flatMap((seat) =>
    DENOMINATIONS.map((strain) => [seat, strain, String(table[seat][strain])]),
  );
  const tags: Tag[] = [
    ...record.tags.filter(({ name }) => name !== TABLE && (name !== SCORE || parScore === null)),
    ...(parScore === null ? [] : [{ name: SCORE, value: `NS ${parScore}` }]),
    { name: TABLE, value: "Declarer;Denomination\\2R;Result\\2R", rows },
  ];
  return { ...record, tags };
}
