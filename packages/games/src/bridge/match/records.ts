import { type Playthrough, replay } from "@parlor/core";
import {
  type BoardView,
  type BridgeMatch,
  type Debrief,
  type MatchConditions,
  SEATS,
} from "@parlor/core/bridge";
import { openingLeaderOf } from "@parlor/core/bridge/internal";
import { type BoardRecord, recordOfBoard, withOptimum } from "@parlor/parsers/bridge";
import {
  type Note,
  type RecordedAuction,
  type RecordedCall,
  SEAT_NAMES,
  tricksBySeat,
} from "@parlor/parsers/bridge/internal";
import { describeMeaning, meaningsOf } from "../meanings.ts";

/** An artificial call gets its meaning as a note. */
function recordedAuction(bidding: Pick<BoardView, "auction" | "vulnerable">): RecordedAuction {
  const notes: Note[] = [];
  const calls = meaningsOf(bidding).map((meaning): RecordedCall => {
    if (!meaning.isArtificial) return { call: meaning.call };
    notes.push({ number: notes.length + 1, text: describeMeaning(meaning) });
    return { call: meaning.call, note: notes.length };
  });
  return { dealer: bidding.auction.dealer, calls, notes, isAwaiting: false };
}

/** A board as it went at one table, with its double-dummy table and par, ready to be written. */
export function recordOfDebrief(
  debrief: Debrief,
  { people, practice }: MatchConditions,
  room: "here" | "there" = "here",
): BoardRecord {
  const { board, table, par } = debrief;
  const { auction, cards, result } = debrief[room] ?? debrief.here;
  const tags = SEATS.map((seat) => ({
    name: SEAT_NAMES[seat],
    value: room === "here" && people.includes(seat) ? "Player" : "Robot",
  }));
  const bidden: BoardRecord = {
    ...withOptimum({ ...recordOfBoard(board), tags }, table, par.score),
    auction: auction.calls.length > 0 ? recordedAuction({ ...board, auction }) : null,
    contract: result.contract,
  };
  if (result.contract === "Pass") return bidden;

  const { contract } = result;
  if (practice.kind === "bidding") return { ...bidden, declarer: contract.declarer };
  const leader = openingLeaderOf(contract);
  const played = cards.map((card) => ({ card }));
  const tricks = tricksBySeat(leader, contract.strain, played);
  const play = cards.length > 0 ? { leader, tricks, notes: [], isAwaiting: false } : null;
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
