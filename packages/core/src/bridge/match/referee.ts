import { ask, err, type Flow, ok, type Result } from "../../engine/index.ts";
import type {
  BridgeMatch,
  MatchMove,
  MatchRefusal,
  MatchSnapshot,
  RefereeTask,
} from "./vocabulary.ts";

/** Waits for the referee. `read` gives `null` for a move that does not answer the task. */
export function askReferee<Answer>(
  snapshot: MatchSnapshot,
  task: RefereeTask,
  read: (move: MatchMove) => Answer | null,
  refusal: MatchRefusal = { kind: "notAsked" },
): Flow<BridgeMatch, Answer> {
  return ask<BridgeMatch, Answer>({
    prompt: { id: task.kind, seat: "referee", offer: { kind: "text", moves: [] } },
    snapshot: { ...snapshot, task },
    accept(move): Result<Answer, MatchRefusal> {
      const answer = read(move);
      return answer === null
        ? err(move.kind === task.kind ? refusal : { kind: "notAsked" })
        : ok(answer);
    },
  });
}
