import { match } from "ts-pattern";
import { ask, err, type Flow, ok, type Prompt, type Result, tell } from "../../engine/index.ts";
import { legalCalls, nextToCall } from "../auction.ts";
import { applyMove } from "../board-moves.ts";
import type { Bidding, BoardEvent, BoardState, Playing } from "../board-state.ts";
import { chooserOf, declarerTotal, legalCards, tricksLeft } from "../play.ts";
import type { MatchConditions } from "./options.ts";
import { askReferee } from "./referee.ts";
import { isBoardOver, playerOf } from "./seating.ts";
import type {
  BridgeMatch,
  MatchEvent,
  MatchMove,
  MatchRefusal,
  MatchSnapshot,
  ShortClaim,
} from "./vocabulary.ts";

type Action =
  | { readonly kind: "step"; readonly state: BoardState; readonly events: readonly BoardEvent[] }
  | { readonly kind: "claim"; readonly state: Playing; readonly tricks: number };

export interface PlayedOut {
  readonly ending: BoardState;
  readonly shortClaim: ShortClaim | null;
}

/** One board at our table, from wherever it starts to its last card, claim or pass. */
export function* playBoard(
  snapshot: MatchSnapshot,
  start: BoardState,
): Flow<BridgeMatch, PlayedOut> {
  const { conditions } = snapshot;
  let state = start;
  yield* tell<BridgeMatch>({ kind: "dealt" });
  while (isUnderWay(conditions, state)) {
    const action: Action = yield* takeTurn({ ...snapshot, board: state }, state);
    if (action.kind === "claim") {
      const upheld = yield* judgeClaim(snapshot, action.state, action.tricks);
      if (upheld) return upheld;
    } else {
      state = action.state;
      yield* tell<BridgeMatch>(...action.events.flatMap(asMatchEvent));
    }
  }
  return { ending: state, shortClaim: null };
}

const isUnderWay = (conditions: MatchConditions, state: BoardState): state is Bidding | Playing =>
  !isBoardOver(conditions, state);

const asMatchEvent = (event: BoardEvent): MatchEvent[] =>
  match(event)
    .with({ kind: "called" }, { kind: "contractReached" }, (told) => [told])
    .with({ kind: "played" }, { kind: "trickWon" }, (told) => [told])
    .otherwise(() => []);

function* takeTurn(snapshot: MatchSnapshot, state: Bidding | Playing): Flow<BridgeMatch, Action> {
  const prompt = promptOf(snapshot.conditions, state);
  if (snapshot.conditions.people.some((seat) => seat === prompt.seat))
    yield* tell<BridgeMatch>({ kind: "turn" });
  return yield* ask<BridgeMatch, Action>({
    prompt,
    snapshot,
    accept: (move) => actionOf(state, move),
  });
}

function promptOf(conditions: MatchConditions, state: Bidding | Playing): Prompt<BridgeMatch> {
  if (state.phase === "bidding") {
    const moves = legalCalls(state.auction).map((call): MatchMove => ({ kind: "call", call }));
    return { id: "call", seat: nextToCall(state.auction), offer: { kind: "list", moves } };
  }
  const { play } = state;
  return {
    id: "card",
    seat: playerOf(conditions, play),
    offer: { kind: "list", moves: legalCards(play).map((card) => ({ kind: "card", card })) },
    also: Array.from({ length: tricksLeft(play) + 1 }, (_, tricks) => ({ kind: "claim", tricks })),
  };
}

function actionOf(state: Bidding | Playing, move: MatchMove): Result<Action, MatchRefusal> {
  if (move.kind === "call" || move.kind === "card") {
    const step = applyMove(state, move);
    return step.ok ? ok({ kind: "step", ...step.value }) : step;
  }
  if (move.kind === "next" || move.kind === "replay") return err({ kind: "boardNotOver" });
  if (move.kind !== "claim") return err({ kind: "notAsked" });
  if (state.phase === "bidding") return err({ kind: "auctionNotOver" });
  const most = tricksLeft(state.play);
  return isCount(move.tricks, most)
    ? ok({ kind: "claim", state, tricks: move.tricks })
    : err({ kind: "claimOutOfRange", most });
}

const isCount = (count: number, most: number): boolean =>
  Number.isInteger(count) && count >= 0 && count <= most;

/** A claim ends the board if it holds against best play. Otherwise play goes on. */
function* judgeClaim(
  snapshot: MatchSnapshot,
  state: Playing,
  tricks: number,
): Flow<BridgeMatch, PlayedOut | null> {
  const { board, auction, play } = state;
  const left = tricksLeft(play);
  const most = yield* askReferee({ ...snapshot, board: state }, { kind: "ruling", play }, (move) =>
    move.kind === "ruling" && isCount(move.tricks, left) ? move.tricks : null,
  );
  const isUpheld = tricks <= most;
  const seat = chooserOf(play);
  yield* tell<BridgeMatch>({ kind: "claimJudged", seat, tricks, isUpheld });
  if (!isUpheld) return null;

  const trick = play.tricks.length + 1;
  return {
    ending: { phase: "finished", board, auction, play, tricks: declarerTotal(play, tricks) },
    shortClaim: tricks < most ? { trick, seat, claimed: tricks, most } : null,
  };
}
