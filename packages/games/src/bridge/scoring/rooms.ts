import type { BySide } from "@parlor/core/bridge";
import { bySide, otherSide } from "@parlor/core/bridge/internal";
import { groupBy } from "../../group-by.ts";
import { SIDE_NAMES } from "../text/notation.ts";
import type { Sheet } from "./boards.ts";
import type { PairFinder } from "./pairs.ts";
import { cached, type Seating } from "./seating.ts";
import type { TableResult } from "./table-result.ts";

/** A board of a match, at its two tables. One table's record may be missing. */
export interface Rooms {
  readonly first: TableResult;
  readonly second: TableResult | undefined;
  /** By where they sit at the first table. At the second they sit the other way. */
  readonly teams: BySide<string>;
  readonly carryOver: BySide<number>;
}

export const swapped = <Value>({ NS, EW }: BySide<Value>): BySide<Value> => ({ NS: EW, EW: NS });

/** Programs that score teams like pairs give a team's number to both its pairs: 1 v 2, and 2 v 1. */
export function withTeamsFromNumbers(sheets: readonly Sheet[]): Sheet[] | null {
  let balance = 0;
  for (const { results } of sheets) {
    const seated = results.map(({ seating }) => seating.numbers);
    const tables = new Set(seated.map(({ NS, EW }) => `${NS}\n${EW}`));
    for (const numbers of seated)
      balance += numbers.NS !== numbers.EW && tables.has(`${numbers.EW}\n${numbers.NS}`) ? 1 : -1;
  }
  if (balance <= 0) return null;
  const asSeated = cached(
    (one: Seating): Seating => ({
      ...one,
      teams: bySide((side) => one.numbers[side] && `Team ${one.numbers[side]}`),
      numbers: { NS: null, EW: null },
    }),
  );
  const asTeams = (one: TableResult): TableResult => ({
    ...one,
    room: null,
    seating: asSeated(one.seating),
  });
  return sheets.map((sheet) => ({ ...sheet, results: sheet.results.map(asTeams) }));
}

function matchAt({ seating }: TableResult): string {
  const { NS, EW } = seating.teams;
  return (NS ?? "") < (EW ?? "") ? `${NS}\n${EW}` : `${EW}\n${NS}`;
}

/** Puts a board's results in twos, the open room first. */
function inTwos(results: readonly TableResult[]): (readonly TableResult[])[] {
  const [one, other] = results;
  const isOneMatch =
    results.length === 2 &&
    one?.room === "Open" &&
    other?.room === "Closed" &&
    matchAt(one) === matchAt(other);
  if (isOneMatch) return [results];
  const byTeams = groupBy(results, matchAt);
  const split = (groups: TableResult[][], keyOf: (one: TableResult) => string): TableResult[][] =>
    groups.flatMap((group) => {
      const parts = group.length > 2 ? groupBy(group, keyOf) : [group];
      return parts.some(({ length }) => length > 1) ? parts : [group];
    });
  const byRound = split(
    byTeams,
    ({ seating: { part, section }, round }) => `${part} ${section} ${round}`,
  );
  return split(byRound, ({ seating }) => String(seating.table)).flatMap((group) => {
    const closed = group.filter(({ room }) => room === "Closed");
    const open = group.filter(({ room }) => room !== "Closed");
    if (closed.length === 0 && open.every(({ room }) => room === null))
      return open.flatMap((_, place) => (place % 2 === 0 ? [open.slice(place, place + 2)] : []));
    return Array.from({ length: Math.max(open.length, closed.length) }, (_, place) =>
      [open[place], closed[place]].filter((one) => one !== undefined),
    );
  });
}

/** Finds each match's two tables on a board, and which team sat where. */
export function createRoomFinder(
  pairsAt: PairFinder,
): (results: readonly TableResult[]) => Rooms[] {
  /** Where no room is named, a table is taken for the closed one if it came second when first seen. */
  const wasSecond = new Map<string, boolean>();
  const keyOf = (one: TableResult): string | null => {
    const { table, teams } = one.seating;
    const who = pairsAt(one).NS?.id ?? table;
    return one.room === null && who !== null ? `${teams.NS}\n${teams.EW}\n${who}` : null;
  };
  const isClosed = (one: TableResult): boolean =>
    one.room === "Closed" || (wasSecond.get(keyOf(one) ?? "") ?? false);

  function roomsOf(two: readonly TableResult[]): Rooms[] {
    const [first, second] = two[0] && isClosed(two[0]) ? two.toReversed() : two;
    if (!first) return [];
    // RealBridge names no rooms, and calls North-South the home team at both tables.
    if (second && first.seating.teams.NS === second.seating.teams.NS) {
      const key = keyOf(second);
      if (key !== null && key !== keyOf(first)) wasSecond.set(key, true);
    }
    const isTurned = !second && isClosed(first);
    const named = isTurned ? swapped(first.seating.teams) : first.seating.teams;
    const teams = bySide((side) => {
      if (named[side]) return named[side];
      const pairs = [pairsAt(first)[side], second && pairsAt(second)[otherSide(side)]];
      const players = pairs
        .flatMap((pair) => pair?.name ?? [])
        .sort()
        .join(", ");
      return players || `${SIDE_NAMES[isTurned ? otherSide(side) : side]} in the open room`;
    });
    return [
      { first, second, teams, carryOver: isTurned ? swapped(first.carryOver) : first.carryOver },
    ];
  }
  return (results) => inTwos(results).flatMap(roomsOf);
}
