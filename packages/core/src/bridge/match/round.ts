import { ask, err, type Flow, ok, tell } from "../../engine/index.ts";
import type { BoardState } from "../board-state.ts";
import type { Seat } from "../seat.ts";
import { analyse } from "./debrief.ts";
import { playBoard } from "./table.ts";
import type { BridgeMatch, Debrief, MatchMove, MatchSnapshot } from "./vocabulary.ts";

/** The match with a board just over. */
export interface Reviewed extends MatchSnapshot {
  readonly debrief: Debrief;
}

export function* playAndReview(
  snapshot: MatchSnapshot,
  start: BoardState,
): Flow<BridgeMatch, Reviewed> {
  const played = yield* playBoard(snapshot, start);
  const debrief = yield* analyse(snapshot, played);
  yield* tell<BridgeMatch>({ kind: "debriefed" });
  return { ...snapshot, board: played.ending, debrief };
}

/** Lets people look a scored board over, and play it again as often as they like. */
export function* linger(scored: Reviewed, start: BoardState): Flow<BridgeMatch, Reviewed> {
  let shown = scored;
  while (yield* wantsReplay(shown)) {
    const again = yield* playAndReview({ ...scored, debrief: null, isReplay: true }, start);
    shown = { ...again, debrief: { ...again.debrief, there: scored.debrief.there } };
  }
  return shown;
}

function* wantsReplay(snapshot: MatchSnapshot): Flow<BridgeMatch, boolean> {
  yield* tell<BridgeMatch>({ kind: "scored" });
  const { people, hasSeparateScreens } = snapshot.conditions;
  // On separate screens nobody's review is cut short, and nobody is made to play again.
  let isWanted = true;
  for (const seat of hasSeparateScreens ? new Set(people) : [people[0]]) {
    isWanted = yield* askForReplay(snapshot, seat, isWanted);
  }
  return isWanted;
}

function askForReplay(
  snapshot: MatchSnapshot,
  seat: Seat,
  mayReplay: boolean,
): Flow<BridgeMatch, boolean> {
  const moves: MatchMove[] = mayReplay
    ? [{ kind: "next" }, { kind: "replay" }]
    : [{ kind: "next" }];
  return ask<BridgeMatch, boolean>({
    prompt: { id: "next_board", seat, offer: { kind: "list", moves } },
    snapshot,
    accept: ({ kind }) =>
      moves.some((move) => move.kind === kind) ? ok(kind === "replay") : err({ kind: "boardOver" }),
  });
}
