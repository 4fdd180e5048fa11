import type { BySide, FinalBid, Seat, Side } from "@parlor/core/bridge";
import { bySide, seatsOf } from "@parlor/core/bridge/internal";
import { type BoardRecord, factsOf, tagValue } from "@parlor/parsers/bridge";
import {
  CARRY_OVER_TAGS,
  type ListedResult,
  listedResults,
  SEAT_NAMES,
  tableOf,
} from "@parlor/parsers/bridge/internal";

/** One line of a travelling sheet. */
export interface TableResult {
  /** `null` where the file does not say who sat there. */
  readonly pairs: BySide<string | null>;
  readonly teams: BySide<string | null>;
  /** IMPs from earlier segments, for the team on each side. */
  readonly carryOver: BySide<number>;
  readonly room: "Open" | "Closed" | null;
  readonly contract: FinalBid | "Pass" | null;
  readonly declarer: Seat | null;
  readonly tricks: number | null;
  /** North-South's; `null` for a table that has no result, or was given an average. */
  readonly score: number | null;
  /** How many tables had this result, in a file that lists each only once. */
  readonly multiplicity: number;
}

const NOBODY = bySide(() => null);

/** A record's own result or, where it has a ScoreTable, every result in that. */
export function resultsIn(record: BoardRecord): TableResult[] {
  const listed = listedResults(record);
  if (listed.length > 0) return listed.map(fromList);
  const { contract, declarer, tricks, score } = factsOf(record);
  if (contract === null && score === null) return [];
  const room = roomOf(record);
  // The home team sits North-South in the open room, and East-West in the closed.
  const isHome = (side: Side): boolean => (side === "NS") !== (room === "Closed");
  return [
    {
      pairs: bySide((side) => pairOn(record, side)),
      teams: bySide((side) => tagValue(record, isHome(side) ? "HomeTeam" : "VisitTeam")),
      carryOver: bySide(
        (side) => Number(tagValue(record, CARRY_OVER_TAGS[isHome(side) ? "home" : "visit"])) || 0,
      ),
      room,
      contract,
      declarer,
      tricks,
      score,
      multiplicity: 1,
    },
  ];
}

function roomOf(record: BoardRecord): TableResult["room"] {
  const name = tagValue(record, "Room");
  if (name === null) return null;
  return /^c/i.test(name) ? "Closed" : "Open";
}

/** Partners are the same pair whichever way round they sit. */
function pairOn(record: BoardRecord, side: Side): string | null {
  const names = seatsOf(side)
    .flatMap((seat) => tagValue(record, SEAT_NAMES[seat]) ?? [])
    .filter((name) => name !== "-");
  if (names.length > 0) return names.sort().join(" & ");
  const [pair, table] = [tagValue(record, `Pair${side}`), tagValue(record, "Table")];
  return pair ? `Pair ${pair}` : table && `Table ${table} ${side}`;
}

const asPair = (names: string): string =>
  names
    .split(";")
    .map((name) => name.trim())
    .filter(Boolean)
    .join(" & ");

/** Scoring programs list the pairs' names once, in the first board's TotalScoreTable. */
export function namesById(record: BoardRecord): Map<string, string> {
  const rows = tableOf(record, "TotalScoreTable").filter(
    (row) => row.has("pairid") && row.has("names"),
  );
  return new Map(rows.map((row) => [`Pair ${row.get("pairid")}`, asPair(row.get("names") ?? "")]));
}

function fromList({
  cells,
  contract,
  declarer,
  tricks,
  listed,
  earned,
}: ListedResult): TableResult {
  function pairOn(side: Side): string | null {
    const [names, id] = ["names", "pairid"].map((column) =>
      cells.get(`${column}_${side.toLowerCase()}`),
    );
    if (names) return asPair(names);
    return id ? `Pair ${id}` : null;
  }
  // A director may have adjusted a listed score, so it counts before the contract's.
  const score = listed ?? earned;
  return {
    pairs: bySide(pairOn),
    teams: NOBODY,
    carryOver: { NS: 0, EW: 0 },
    room: null,
    contract,
    declarer,
    tricks,
    score: Number.isFinite(score) ? score : null,
    multiplicity: Math.max(1, Math.floor(Number(cells.get("multiplicity"))) || 1),
  };
}
