import { nextToCall } from "../auction.ts";
import { boardViewOf } from "../board-game.ts";
import type { BoardState, BoardView } from "../board-state.ts";
import { cardsPlayed, chooserOf, dummyOf, type Play } from "../play.ts";
import { bySeat, type Seat } from "../seat.ts";
import { nextToPlay } from "../trick.ts";
import type { MatchConditions } from "./options.ts";
import type { MatchSeat, MatchSnapshot, MatchView } from "./vocabulary.ts";

/** Whether the calls and cards are done, which for an auction alone is at the last pass. */
export const isBoardOver = ({ practice }: MatchConditions, { phase }: BoardState): boolean =>
  phase !== "bidding" && (phase !== "playing" || practice.kind === "bidding");

/** Who chooses the next card. A person whose robot partner declares plays the hand. */
export function playerOf({ people }: MatchConditions, play: Play): Seat {
  const [chooser, dummy] = [chooserOf(play), dummyOf(play.contract)];
  const isTakenOver = chooser === play.contract.declarer && !people.includes(chooser);
  return isTakenOver && people.includes(dummy) ? dummy : chooser;
}

function turnOf(conditions: MatchConditions, state: BoardState): Seat | null {
  if (isBoardOver(conditions, state)) return null;
  return "play" in state ? nextToPlay(state.play.trick) : nextToCall(state.auction);
}

/** People share a screen, so each sees what any of them may. */
function boardSeenByPeople(conditions: MatchConditions, state: BoardState, seat: Seat): BoardView {
  const { people, isOpen } = conditions;
  const own = boardViewOf(state, seat);
  const play = "play" in state ? state.play : null;
  const isPlayingForPartner =
    play !== null && cardsPlayed(play).length > 0 && people.includes(dummyOf(play.contract));
  const isShown = (hand: Seat): boolean =>
    isOpen ||
    isBoardOver(conditions, state) ||
    people.includes(hand) ||
    (isPlayingForPartner && hand === play.contract.declarer);
  const held = play?.hands ?? state.board.deal;
  return { ...own, hands: bySeat((hand) => (isShown(hand) ? held[hand] : own.hands[hand])) };
}

function boardSeenBy({ conditions, board }: MatchSnapshot, seat: MatchSeat): BoardView | null {
  if (!board || seat === "referee") return null;
  return conditions.people.includes(seat)
    ? boardSeenByPeople(conditions, board, seat)
    : boardViewOf(board, seat);
}

export function matchViewOf(snapshot: MatchSnapshot, seat: MatchSeat): MatchView {
  const { conditions, board, task } = snapshot;
  return {
    ...snapshot,
    seat,
    board: boardSeenBy(snapshot, seat),
    turn: board && !task ? turnOf(conditions, board) : null,
    waitingFor: task?.kind ?? null,
    task: seat === "referee" ? task : null,
  };
}
