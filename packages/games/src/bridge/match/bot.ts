import { createRobot } from "@parlor/bots/bridge";
import type { Advice, Bot, Decision, Prompt } from "@parlor/core";
import {
  type BoardView,
  type BridgeBoard,
  type BridgeMatch,
  bySeat,
  type MatchConditions,
  nextToCall,
} from "@parlor/core/bridge";
import { chooserOf, seatsSeenBy } from "@parlor/core/bridge/internal";
import { referee, robotOptionsFor } from "./referee.ts";

/** Robots remember auctions that they have read, so each kind is made once. */
const robots = new Map<string, Bot<BridgeBoard>>();

function robotFor(conditions: MatchConditions): Bot<BridgeBoard> {
  const options = robotOptionsFor(conditions);
  const kind = JSON.stringify(options);
  const robot = robots.get(kind) ?? createRobot(options);
  robots.set(kind, robot);
  return robot;
}

/** People may be shown more than the laws allow, and a hint must not use it. */
function lawfulView(board: BoardView): BoardView {
  const { play, auction, hands } = board;
  const seat = play ? chooserOf(play) : nextToCall(auction);
  const seen = seatsSeenBy(seat, play);
  return { ...board, seat, hands: bySeat((hand) => (seen.includes(hand) ? hands[hand] : null)) };
}

function advise({ prompt, view, chance }: Decision<BridgeMatch>): Advice<BridgeMatch> {
  const { task, board, conditions, debrief, isComplete } = view;
  if (task) return { move: referee(task, conditions), why: "It is the referee's answer." };
  if (!board || debrief) {
    const why = isComplete ? "That was the last board." : "There are more boards to play.";
    return { move: { kind: "next" }, why };
  }

  const seen = lawfulView(board);
  const moves = prompt.offer.moves.filter((move) => move.kind === "call" || move.kind === "card");
  const asked: Prompt<BridgeBoard> = {
    id: prompt.id,
    seat: seen.seat,
    offer: { kind: "list", moves },
  };
  const { move, why } = robotFor(conditions).advise({ prompt: asked, view: seen, chance });
  if (move.kind === "call" || move.kind === "card") return { move, why };
  throw new Error(`A robot chose to ${move.kind}, where it must call or play`);
}

/** The robots, the referee, and hints for people. */
export const matchBot: Bot<BridgeMatch> = { advise };
