import type { Flow } from "../../engine/index.ts";
import type { BoardState } from "../board-state.ts";
import { parOf, type TrickTable } from "../par.ts";
import { cardsPlayed } from "../play.ts";
import { type BoardResult, northSouthScore } from "../score.ts";
import { positionAfter } from "./deals.ts";
import { askReferee } from "./referee.ts";
import { isBoardOver } from "./seating.ts";
import type { PlayedOut } from "./table.ts";
import type { BridgeMatch, Debrief, MatchSnapshot, TableRecord } from "./vocabulary.ts";

/** A contract that is not played out takes its double-dummy tricks. */
function resultOf(ending: BoardState, table: TrickTable): BoardResult {
  if (!("play" in ending)) return { contract: "Pass" };
  const { contract } = ending.play;
  const tricks =
    ending.phase === "finished" ? ending.tricks : table[contract.declarer][contract.strain];
  return { contract, tricks };
}

function recordOf(ending: BoardState, table: TrickTable): TableRecord {
  const result = resultOf(ending, table);
  return {
    auction: ending.auction,
    cards: "play" in ending ? cardsPlayed(ending.play) : [],
    result,
    score: northSouthScore(result, ending.board.vulnerable),
  };
}

/** Has the referee solve a board that has just ended. */
export function analyse(
  snapshot: MatchSnapshot,
  { ending, shortClaim }: PlayedOut,
): Flow<BridgeMatch, Debrief> {
  const { board } = ending;
  return askReferee({ ...snapshot, board: ending }, { kind: "analysis", ending }, (move) => {
    if (move.kind !== "analysis") return null;
    const { table, mistakes } = move;
    const here = recordOf(ending, table);
    return { board, here, table, par: parOf(table, board), mistakes, shortClaim, there: null };
  });
}

/** Has four robots play the same board, from the same start. */
export function playElsewhere(
  snapshot: MatchSnapshot,
  start: BoardState,
  table: TrickTable,
): Flow<BridgeMatch, TableRecord> {
  return askReferee(snapshot, { kind: "otherTable", start }, (move) => {
    const ending = move.kind === "otherTable" && positionAfter(start, move.calls, move.cards);
    return ending && isBoardOver(snapshot.conditions, ending) ? recordOf(ending, table) : null;
  });
}
