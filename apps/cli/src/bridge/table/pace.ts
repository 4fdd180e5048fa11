import type { BridgeMatch, MatchEvent } from "@parlor/core/bridge";
import type { Moment } from "../../key-loop/screen.ts";

const CALL_MS = 650;
const CARD_MS = 450;
/** For a finished trick, the end of the auction, or the hands after a claim. */
const LOOK_MS = 1300;

const has = ({ beat }: Moment<BridgeMatch>, ...kinds: readonly MatchEvent["kind"][]): boolean =>
  beat?.events.some(({ kind }) => kinds.includes(kind)) ?? false;

/** The least time that one moment stays before the next. */
export function pause(shown: Moment<BridgeMatch>, next: Moment<BridgeMatch>): number {
  if (has(shown, "trickWon", "contractReached", "claimJudged")) return LOOK_MS;
  if (has(next, "called") || has(shown, "called")) return CALL_MS;
  return has(next, "played") ? CARD_MS : 0;
}
