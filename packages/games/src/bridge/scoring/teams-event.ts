import { type BySide, imps, type Side } from "@parlor/core/bridge";
import { bySide, otherSide } from "@parlor/core/bridge/internal";
import { artificialImps } from "./awards.ts";
import type { Sheet } from "./boards.ts";
import { lineOf, pairNames } from "./lines.ts";
import type { PairFinder } from "./pairs.ts";
import { createRoomFinder, type Rooms, swapped } from "./rooms.ts";
import { cached } from "./seating.ts";
import {
  type Doubt,
  type Method,
  scoreFor,
  type Traveller,
  type TravellerLine,
} from "./session.ts";
import type { TableResult } from "./table-result.ts";

/** What the team on `side` at the first table earned: IMPs with their sign, or its share of the board. */
function earnedBy({ first, second }: Rooms, side: Side, method: Method): number | null {
  if (method === "total") return null;
  const across = otherSide(side);
  const [here, there] = [scoreFor(first, side), second ? scoreFor(second, across) : null];
  if (here !== null && there !== null)
    return method === "bam" ? (1 + Math.sign(here + there)) / 2 : imps(here + there);

  const shares = [first.artificial?.[side], second?.artificial?.[across]].flatMap(
    (one) => one ?? [],
  );
  if (shares.length > 0) {
    // Average plus at one table and average minus at the other cancel out.
    const share = 50 + shares.reduce((sum, one) => sum + one - 50, 0) / shares.length;
    return method === "bam" ? share / 100 : artificialImps(share);
  }
  const stated = first.given?.imps?.[side] ?? second?.given?.imps?.[across] ?? null;
  return stated !== null && method === "bam" ? (1 + Math.sign(stated)) / 2 : stated;
}

function doubtsAbout(board: string | null, rooms: Rooms, isCounted: boolean): Doubt[] {
  const { first, second, teams } = rooms;
  if (
    [first, second].every((one) => one && one.score !== null) ||
    first.artificial ||
    second?.artificial
  )
    return [];
  const outcome = isCounted ? "the file's own IMPs count" : "it does not count";
  const message = `board ${board ?? "?"} of ${teams.NS} v ${teams.EW} lacks a table's result, so ${outcome}`;
  return [{ message, option: null, isFatal: false }];
}

export function scoreTeams(
  sheets: readonly Sheet[],
  pairsAt: PairFinder,
  method: Method,
): { travellers: Traveller[]; doubts: Doubt[] } {
  const roomsIn = createRoomFinder(pairsAt);
  // A first look, with a finder of its own, so that no board's rooms need be kept.
  const firstLook = createRoomFinder(pairsAt);
  const names = new Set<string>();
  const hasManyTeams = sheets.some(({ results }) =>
    firstLook(results).some(({ teams }) => names.add(teams.NS).add(teams.EW).size > 2),
  );
  const matches = new Map<string, number>();
  /** Two teams may meet again in another round, but by themselves their rounds are segments. */
  function matchOf({ first, second, teams }: Rooms): number {
    const hasRound = hasManyTeams && (!second || second.round === first.round);
    const key = [...[teams.NS, teams.EW].sort(), hasRound ? first.round : null].join("\n");
    const number = matches.get(key) ?? matches.size + 1;
    matches.set(key, number);
    return number;
  }

  // Lines share these, since a long file has many lines and few teams.
  const namesAt = cached(pairNames);
  const entrant = cached((name: string) => [{ id: name, name, field: null }]);
  const meeting = cached((NS: string) =>
    cached((EW: string) => ({ teams: { NS, EW }, entrants: { NS: entrant(NS), EW: entrant(EW) } })),
  );
  const doubts: Doubt[] = [];
  const travellers = sheets.map(({ board, dealer, vulnerable, records, results }) => {
    const played = roomsIn(results);
    const lines = new Map<TableResult, TravellerLine>();
    for (const rooms of played) {
      const earned = bySide((side) => earnedBy(rooms, side, method));
      const match = matchOf(rooms);
      if (method !== "total") doubts.push(...doubtsAbout(board, rooms, earned.NS !== null));
      for (const result of [rooms.first, rooms.second]) {
        if (!result) continue;
        const seated = <Value>(both: BySide<Value>): BySide<Value> =>
          result === rooms.first ? both : swapped(both);
        const [{ NS, EW }, points] = [seated(rooms.teams), seated(earned)];
        const { teams, entrants } = meeting(NS)(EW);
        const named = result.seating.teams;
        const line = lineOf(result, namesAt(pairsAt(result)), {
          points: points.NS,
          pointsEW: points.EW,
          entrants,
          teams: named.NS === null && named.EW === null ? named : teams,
          carryOver:
            rooms.carryOver.NS === rooms.carryOver.EW ? rooms.carryOver : seated(rooms.carryOver),
          match,
        });
        lines.set(result, line);
      }
    }
    // One match keeps the file's order. Among many, each match's tables stand together.
    const ordered =
      played.length > 1
        ? [...lines.values()]
        : results
            .map((one) => lines.get(one))
            .filter((line) => line !== undefined)
            .slice();
    return { board, dealer, vulnerable, records, lines: ordered, top: method === "bam" ? 1 : 2 };
  });
  return { travellers, doubts };
}
