import { type Playthrough, replay } from "@parlor/core";
import { type BridgeMatch, type Debrief, type MatchConditions, SEATS } from "@parlor/core/bridge";
import { openingLeaderOf } from "@parlor/core/bridge/internal";
import { type BoardRecord, recordOfBoard, withOptimum } from "@parlor/parsers/bridge";
import { recordedPlay, SEAT_NAMES } from "@parlor/parsers/bridge/internal";
import type { Names } from "../../session/online.ts";
import { recordedAuction } from "../records/recorded-auction.ts";
import { biddingAt, meaningsOf } from "../robots/meanings.ts";

/** A board as it went at one table, with its double-dummy table and par, ready to be written. */
export function recordOfDebrief(
  debrief: Debrief,
  conditions: MatchConditions,
  room: "here" | "there" = "here",
  names: Names = {},
): BoardRecord {
  const { people, practice } = conditions;
  const { board, table, par } = debrief;
  const { auction, cards, result } = debrief[room] ?? debrief.here;
  const tags = SEATS.map((seat) => ({
    name: SEAT_NAMES[seat],
    value:
      room === "here" && people.includes(seat) && names[seat] !== null
        ? (names[seat] ?? "Player")
        : "Robot",
  }));
  const meanings = meaningsOf(biddingAt({ ...board, auction }, { conditions }));
  const bidden: BoardRecord = {
    ...withOptimum({ ...recordOfBoard(board), tags }, table, par.score),
    auction: auction.calls.length > 0 ? recordedAuction(auction, meanings) : null,
    contract: result.contract,
  };
  if (result.contract === "Pass") return bidden;

  const { contract } = result;
  if (practice.kind === "bidding") return { ...bidden, declarer: contract.declarer };
  const leader = openingLeaderOf(contract);
  const played = cards.map((card) => ({ card }));
  const play = cards.length > 0 ? recordedPlay(leader, contract.strain, played) : null;
  return { ...bidden, declarer: contract.declarer, play, tricks: result.tricks };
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
