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

const AFTER_A_BOARD: readonly MatchMove[] = [{ kind: "next" }, { kind: "replay" }];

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
  // On separate screens, nobody's review is cut short by someone else.
  for (const seat of hasSeparateScreens ? new Set(people) : [people[0]]) {
    if (yield* askForReplay(snapshot, seat)) return true;
  }
  return false;
}

function askForReplay(snapshot: MatchSnapshot, seat: Seat): Flow<BridgeMatch, boolean> {
  return ask<BridgeMatch, boolean>({
    prompt: { id: "next_board", seat, offer: { kind: "list", moves: AFTER_A_BOARD } },
    snapshot,
    accept: ({ kind }) =>
      kind === "next" || kind === "replay" ? ok(kind === "replay") : err({ kind: "boardOver" }),
  });
}
