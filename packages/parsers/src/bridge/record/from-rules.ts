import { type Board, type BoardState, cardsPlayed, isAuctionOver } from "@parlor/core/bridge";
import { openingLeaderOf } from "@parlor/core/bridge/internal";
import { withDerivedResult } from "./facts.ts";
import { type BoardRecord, EMPTY_RECORD } from "./record.ts";
import { recordedPlay } from "./replay.ts";

/** A board that has only been dealt, ready to be written. */
export const recordOfBoard = ({ number, dealer, vulnerable, deal }: Board): BoardRecord => ({
  ...EMPTY_RECORD,
  board: String(number),
  dealer,
  vulnerable,
  deal,
});

/** A board at any point of a game, ready to be written. */
export function recordOfState(state: BoardState): BoardRecord {
  const { dealer, calls } = state.auction;
  const auction = {
    dealer,
    calls: calls.map((call) => ({ call })),
    notes: [],
    isAwaiting: !isAuctionOver(state.auction),
  };
  const bidden = { ...recordOfBoard(state.board), auction };
  if (!("play" in state)) return withDerivedResult(bidden);

  const { contract } = state.play;
  const played = cardsPlayed(state.play).map((card) => ({ card }));
  const play = recordedPlay(openingLeaderOf(contract), contract.strain, played);
  return withDerivedResult({
    ...bidden,
    play: { ...play, isAwaiting: state.phase === "playing" },
    tricks: state.phase === "finished" ? state.tricks : null,
  });
}
