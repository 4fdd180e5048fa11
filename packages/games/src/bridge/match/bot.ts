import { createRobot, type RobotOptions } from "@parlor/bots/bridge";
import {
  type Advice,
  type Bot,
  type Decision,
  type Prompt,
  pickUp,
  seeded,
  unwrap,
} from "@parlor/core";
import {
  type BoardMove,
  type BoardState,
  type BoardView,
  type BridgeBoard,
  type BridgeMatch,
  bySeat,
  cardsPlayed,
  type MatchConditions,
  type MatchMove,
  nextToCall,
  sideOf,
  startPlay,
} from "@parlor/core/bridge";
import {
  chooserOf,
  type RefereeMove,
  type RefereeTask,
  seatsSeenBy,
} from "@parlor/core/bridge/internal";
import { findDeal, formatDeal } from "@parlor/parsers/bridge";
import { parseMatchScript } from "@parlor/parsers/bridge/internal";
import { createSolver, positionOf } from "@parlor/solver";
import { match } from "ts-pattern";
import { RobotTable } from "../robots/robot-table.ts";

const robotOptionsFor = ({ strength, scoring }: MatchConditions): RobotOptions => ({
  strength,
  scoring: scoring === "imps" ? "imps" : "points",
});

/** Does what the rules cannot do for themselves. The same task always gets the same answer. */
const referee = (task: RefereeTask, conditions: MatchConditions): RefereeMove =>
  match(task)
    .returnType<RefereeMove>()
    .with({ kind: "deal" }, ({ script, seed }) => deal(script, seed))
    .with({ kind: "ruling" }, ({ play }) => ({
      kind: "ruling",
      tricks: unwrap(createSolver().value(positionOf(play))),
    }))
    .with({ kind: "analysis" }, ({ ending }) => analyse(ending))
    .with({ kind: "otherTable" }, ({ start }) => playElsewhere(start, conditions))
    .exhaustive();

function deal(text: string, seed: string): RefereeMove {
  const script = parseMatchScript(text);
  if (!script.ok) return { kind: "noDeal", reason: script.error.message };
  const solver = createSolver();
  const found = findDeal(script.value, pickUp(seeded(seed)), (hands, declarer, strain) =>
    unwrap(solver.tricks(hands, { declarer, strain })),
  );
  if (!found.ok) return { kind: "noDeal", reason: found.error };
  const { dealer, vulnerable } = script.value;
  return { kind: "deal", deal: found.value, dealer, vulnerable };
}

function analyse(ending: BoardState): RefereeMove {
  const solver = createSolver();
  const { deal: hands } = ending.board;
  const table = unwrap(solver.table(hands));
  if (!("play" in ending)) return { kind: "analysis", table, mistakes: [] };

  const start = startPlay(hands, ending.play.contract);
  const { mistakes } = unwrap(solver.review(start, cardsPlayed(ending.play)));
  return { kind: "analysis", table, mistakes };
}

function playElsewhere(start: BoardState, conditions: MatchConditions): RefereeMove {
  const { board, auction } = start;
  const play = "play" in start ? start.play : null;
  const robots = new RobotTable(robotOptionsFor(conditions));
  const through = conditions.practice.kind === "bidding" ? "auction" : "play";
  // Seeded by the deal, so that nothing done at our table can change what happens at theirs.
  const end = unwrap(robots.finish({ ...board, auction, play }, formatDeal(board.deal), through));
  const cardsBefore = play ? cardsPlayed(play).length : 0;
  return {
    kind: "otherTable",
    calls: end.auction.calls.slice(auction.calls.length),
    cards: end.play ? cardsPlayed(end.play).slice(cardsBefore) : [],
  };
}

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
  const { play, auction, hands, claim } = board;
  const seat = claim?.awaiting[0] ?? (play ? chooserOf(play) : nextToCall(auction));
  const faced = claim && sideOf(claim.by) !== sideOf(seat) ? [claim.by] : [];
  const seen = [...seatsSeenBy(seat, play), ...faced];
  return { ...board, seat, hands: bySeat((hand) => (seen.includes(hand) ? hands[hand] : null)) };
}

const isOfBoard = (move: MatchMove): move is MatchMove & BoardMove =>
  ["call", "card", "agree", "contest"].includes(move.kind);

function advise({ prompt, view, chance }: Decision<BridgeMatch>): Advice<BridgeMatch> {
  const { task, board, conditions, debrief, isComplete } = view;
  if (task) return { move: referee(task, conditions), why: "It is the referee's answer." };
  if (!board || debrief) {
    const why = isComplete ? "That was the last board." : "There are more boards to play.";
    return { move: { kind: "next" }, why };
  }

  const seen = lawfulView(board);
  const moves = prompt.offer.moves.filter(isOfBoard);
  const asked: Prompt<BridgeBoard> = {
    id: prompt.id,
    seat: seen.seat,
    offer: { kind: "list", moves },
  };
  const { move, why } = robotFor(conditions).advise({ prompt: asked, view: seen, chance });
  if (move.kind !== "claim") return { move, why };
  throw new Error("A robot chose to claim, where it must call or play");
}

/** The robots, the referee, and hints for people. */
export const matchBot: Bot<BridgeMatch> = { advise };
