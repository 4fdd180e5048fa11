import { type Playthrough, replay } from "@parlor/core";
import {
  type BridgeMatch,
  type Debrief,
  type FieldResult,
  type MatchConditions,
  SEATS,
  type Seat,
  sideOf,
} from "@parlor/core/bridge";
import { bySide, openingLeaderOf, seatsOf } from "@parlor/core/bridge/internal";
import { type BoardRecord, recordOfBoard, withOptimum } from "@parlor/parsers/bridge";
import { recordedPlay, SEAT_NAMES } from "@parlor/parsers/bridge/internal";
import type { Names } from "../../session/online.ts";
import { scoreTableOf } from "../field/score-table.ts";
import type { ShownTable } from "../field/table.ts";
import { recordedAuction } from "../records/recorded-auction.ts";
import { biddingAt, meaningsOf } from "../robots/meanings.ts";

/** The double-dummy table and par come with it. An auction alone has no tricks to record. */
function recordAt(
  { board, table, par }: Debrief,
  { result, cards = [] }: Pick<FieldResult, "result" | "cards">,
  { tags, auction }: Pick<BoardRecord, "tags" | "auction">,
  { practice }: MatchConditions,
): BoardRecord {
  const bidden: BoardRecord = {
    ...withOptimum({ ...recordOfBoard(board), tags }, table, par.score),
    auction: auction?.calls.length ? auction : null,
    contract: result?.contract ?? null,
  };
  if (!result || result.contract === "Pass") return bidden;
  const { contract } = result;
  if (practice.kind === "bidding" && cards.length === 0)
    return { ...bidden, declarer: contract.declarer };
  const leader = openingLeaderOf(contract);
  const played = cards.map((card) => ({ card }));
  const play = cards.length > 0 ? recordedPlay(leader, contract.strain, played) : null;
  return { ...bidden, declarer: contract.declarer, play, tricks: result.tricks };
}

/** A board as it went at our table, with its traveller if it has one, ready to be written. */
export function recordOfDebrief(
  debrief: Debrief,
  conditions: MatchConditions,
  room: "here" | "there" = "here",
  names: Names = {},
): BoardRecord {
  const { board, traveller } = debrief;
  const played = debrief[room] ?? debrief.here;
  const nameOf = (seat: Seat): string =>
    room === "here" && conditions.people.includes(seat) && names[seat] !== null
      ? (names[seat] ?? "Player")
      : "Robot";
  const players = SEATS.map((seat) => ({ name: SEAT_NAMES[seat], value: nameOf(seat) }));
  const pairs = bySide((side) => [...new Set(seatsOf(side).map(nameOf))].join(";"));
  const tags = [...players, ...(traveller ? scoreTableOf(traveller, pairs) : [])];
  const meanings = meaningsOf(biddingAt({ ...board, auction: played.auction }, { conditions }));
  const auction = recordedAuction(played.auction, meanings);
  return recordAt(debrief, played, { tags, auction }, conditions);
}

/** The same for another table of the traveller. */
export function recordOfTable(
  debrief: Debrief,
  { table, auction, bidding }: ShownTable,
  conditions: MatchConditions,
): BoardRecord {
  const tags = SEATS.flatMap((seat) => {
    const value = table.pairs[sideOf(seat)];
    return value ? { name: SEAT_NAMES[seat], value } : [];
  });
  const recorded = recordedAuction(auction, bidding ? meaningsOf(bidding) : []);
  return recordAt(debrief, table, { tags, auction: recorded }, conditions);
}

/** The debrief of each board on the score sheet. Views keep only the latest. */
export function debriefsOf(playthrough: Playthrough<BridgeMatch>): Debrief[] {
  const { game, options } = playthrough;
  const debriefs: Debrief[] = [];
  for (const { events, state } of replay(playthrough)) {
    if (!events.some(({ kind }) => kind === "scored")) continue;
    const { debrief, isReplay } = game.view(state, options.people[0]);
    if (debrief && !isReplay) debriefs.push(debrief);
  }
  return debriefs;
}
