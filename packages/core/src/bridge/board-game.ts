import { type Game, type Prompt, pickUp, seeded } from "../engine/index.ts";
import { legalCalls, nextToCall, openAuction } from "./auction.ts";
import { boardOf } from "./board.ts";
import { applyMove, outcomeOf } from "./board-moves.ts";
import type { BoardMove, BoardState, BoardView, BridgeBoard } from "./board-state.ts";
import { claimableTricks } from "./claim.ts";
import { type PartialDeal, shuffleDeal } from "./deal.ts";
import { chooserOf, legalCards, seatsSeenBy } from "./play.ts";
import { bySeat, type Seat } from "./seat.ts";

const ANSWERS: readonly BoardMove[] = [{ kind: "agree" }, { kind: "contest" }];

function promptOf(state: BoardState): Prompt<BridgeBoard> | null {
  if (state.phase === "bidding") {
    const moves = legalCalls(state.auction).map((call): BoardMove => ({ kind: "call", call }));
    return { id: "call", seat: nextToCall(state.auction), offer: { kind: "list", moves } };
  }
  if (state.phase !== "playing") return null;
  const doubter = state.claim?.awaiting[0];
  if (doubter) return { id: "claim", seat: doubter, offer: { kind: "list", moves: ANSWERS } };
  return {
    id: "card",
    seat: chooserOf(state.play),
    offer: { kind: "list", moves: legalCards(state.play).map((card) => ({ kind: "card", card })) },
    also: claimableTricks(state.play).map((tricks) => ({ kind: "claim", tricks })),
  };
}

function handsSeenBy(state: BoardState, viewer: Seat): PartialDeal {
  const play = "play" in state ? state.play : null;
  const held = play?.hands ?? state.board.deal;
  if (state.phase === "passedOut" || state.phase === "finished") return held;
  const seen = seatsSeenBy(viewer, play);
  return bySeat((seat) => (seen.includes(seat) ? held[seat] : null));
}

export function boardViewOf(state: BoardState, seat: Seat): BoardView {
  const play = "play" in state ? state.play : null;
  return {
    seat,
    number: state.board.number,
    vulnerable: state.board.vulnerable,
    auction: state.auction,
    hands: handsSeenBy(state, seat),
    play: play && { contract: play.contract, tricks: play.tricks, trick: play.trick },
    claim: state.phase === "playing" ? state.claim : null,
  };
}

/** One board, from the first call to the score. */
export const bridgeBoard: Game<BridgeBoard, BoardState> = {
  id: "bridge-board",
  rulesVersion: 1,
  start(options, seed) {
    const board = options.board ?? boardOf(1, shuffleDeal(pickUp(seeded(seed))));
    return { state: { phase: "bidding", board, auction: openAuction(board.dealer) }, events: [] };
  },
  prompt: promptOf,
  apply: applyMove,
  view: boardViewOf,
  outcome: outcomeOf,
};
