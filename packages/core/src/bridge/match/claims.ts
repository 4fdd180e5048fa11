import { ask, err, type Flow, ok, tell } from "../../engine/index.ts";
import type { Finished, Playing } from "../board-state.ts";
import { chooserOf, declarerTotal, dummyOf, type Play, tricksLeft } from "../play.ts";
import { leftOf, partnerOf, rightOf, type Seat, sideOf } from "../seat.ts";
import type { MatchConditions } from "./options.ts";
import { askReferee } from "./referee.ts";
import type { BridgeMatch, MatchMove, MatchSnapshot, ShortClaim } from "./vocabulary.ts";

interface Claimed {
  readonly ending: Finished;
  readonly shortClaim: ShortClaim | null;
}

const ANSWERS: readonly MatchMove[] = [{ kind: "agree" }, { kind: "contest" }];

export const isCount = (count: number, most: number): boolean =>
  Number.isInteger(count) && count >= 0 && count <= most;

/**
 * Ends the board on a claim, or gives `null` if play goes on. On separate screens only a person's
 * objection can make it go on: a ruling is final, since it tells how the hidden cards lie.
 */
export function* settleClaim(
  snapshot: MatchSnapshot,
  state: Playing,
  tricks: number,
): Flow<BridgeMatch, Claimed | null> {
  const { board, auction, play } = state;
  const seat = chooserOf(play);
  const asked = peopleToAsk(snapshot.conditions, play, tricks);
  if (!(yield* isAgreed(snapshot, state, tricks, asked))) return null;

  const most = yield* askReferee({ ...snapshot, board: state }, { kind: "ruling", play }, (move) =>
    move.kind === "ruling" && isCount(move.tricks, tricksLeft(play)) ? move.tricks : null,
  );
  const isUpheld = tricks <= most || asked.some((one) => sideOf(one) !== sideOf(seat));
  const judged = { kind: "claimJudged", seat, tricks, isUpheld } as const;
  if (!isUpheld && !snapshot.conditions.hasSeparateScreens) {
    yield* tell<BridgeMatch>(judged);
    return null;
  }
  yield* tell<BridgeMatch>(isUpheld ? judged : { ...judged, awarded: most });
  const total = declarerTotal(play, isUpheld ? tricks : most);
  const trick = play.tricks.length + 1;
  return {
    ending: { phase: "finished", board, auction, play, tricks: total },
    shortClaim: tricks < most ? { trick, seat, claimed: tricks, most } : null,
  };
}

/** Partner has a say in tricks given up (Law 68B), and opponents in tricks claimed. Dummy has none. */
function peopleToAsk(conditions: MatchConditions, play: Play, tricks: number): Seat[] {
  if (!conditions.hasSeparateScreens) return [];
  const claimer = chooserOf(play);
  return [
    ...(tricks < tricksLeft(play) ? [partnerOf(claimer)] : []),
    ...(tricks > 0 ? [leftOf(claimer), rightOf(claimer)] : []),
  ].filter((seat) => conditions.people.includes(seat) && seat !== dummyOf(play.contract));
}

function* isAgreed(
  snapshot: MatchSnapshot,
  state: Playing,
  tricks: number,
  asked: readonly Seat[],
): Flow<BridgeMatch, boolean> {
  const by = chooserOf(state.play);
  if (asked.length > 0) yield* tell<BridgeMatch>({ kind: "claimed", seat: by, tricks });
  for (const [place, seat] of asked.entries()) {
    const claim = { by, tricks: declarerTotal(state.play, tricks), awaiting: asked.slice(place) };
    const agrees = yield* ask<BridgeMatch, boolean>({
      prompt: { id: "claim", seat, offer: { kind: "list", moves: ANSWERS } },
      snapshot: { ...snapshot, board: { ...state, claim } },
      accept: ({ kind }) =>
        kind === "agree" || kind === "contest"
          ? ok(kind === "agree")
          : err({ kind: "claimPending" }),
    });
    yield* tell<BridgeMatch>({ kind: agrees ? "agreed" : "contested", seat });
    if (!agrees) return false;
  }
  return true;
}
