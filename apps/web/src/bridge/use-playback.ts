import { entriesOf, type Log } from "@parlor/core";
import type { BridgeMatch, MatchEvent } from "@parlor/core/bridge";
import type { Beat } from "@parlor/games";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Pace } from "./preferences.ts";

/** A full trick, a finished auction or a good claim is held in view. A trick is then gathered. */
export type Stage = "held" | "gathered" | "still";

export interface Playback {
  /** The story as far as it has been shown. */
  readonly told: readonly Beat<BridgeMatch>[];
  readonly stage: Stage;
  /** Whether the screen shows the game as it stands. */
  readonly isCaughtUp: boolean;
}

interface Frame {
  readonly count: number;
  readonly stage: Stage;
  readonly since: number;
}

/** In milliseconds, at a steady pace. */
const PAUSES = { held: 900, gathered: 300, called: 750, played: 550, led: 250, debriefed: 400 };
const STRETCH: Readonly<Record<Pace, number>> = { slow: 1.8, steady: 1, fast: 0.4 };

const has = (beat: Beat<BridgeMatch> | undefined, kind: MatchEvent["kind"]): boolean =>
  beat?.events.some((event) => event.kind === kind) ?? false;

const isWorthHolding = (beat: Beat<BridgeMatch>): boolean =>
  has(beat, "trickWon") ||
  has(beat, "contractReached") ||
  (beat.view.waitingFor === "analysis" && beat.events.length > 0);

/** How long the table stands still before this beat. A person's own move never waits. */
function pauseBefore(beat: Beat<BridgeMatch>): number {
  if (beat.answer) return 0;
  if (has(beat, "called")) return PAUSES.called;
  if (has(beat, "debriefed")) return PAUSES.debriefed;
  if (!has(beat, "played")) return 0;
  return beat.view.board?.play?.trick.cards.length === 1 ? PAUSES.led : PAUSES.played;
}

type Step = Omit<Frame, "since"> & { readonly pause: number };

function stepFrom({ count, stage }: Frame, story: readonly Beat<BridgeMatch>[]): Step | null {
  if (stage === "gathered") return { count, stage: "still", pause: PAUSES.gathered };
  if (stage === "held") {
    const next = has(story[count - 1], "trickWon") ? "gathered" : "still";
    return { count, stage: next, pause: PAUSES.held };
  }
  const beat = story[count];
  if (!beat) return null;
  const next = isWorthHolding(beat) ? "held" : "still";
  return { count: count + 1, stage: next, pause: pauseBefore(beat) };
}

/** The robots move as fast as they think. This lets their moves out one at a time. */
export function usePlayback(beats: Log<Beat<BridgeMatch>>, pace: Pace): Playback {
  const story = useMemo(() => entriesOf(beats), [beats]);
  const latest = (): Frame => ({ count: story.length, stage: "still", since: performance.now() });
  const [kept, setFrame] = useState(latest);
  const frame = kept.count > story.length ? latest() : kept;

  useLayoutEffect(() => {
    if (frame !== kept) return setFrame(frame);
    const step = stepFrom(frame, story);
    if (!step) return;
    const advance = (): void => setFrame({ ...step, since: performance.now() });
    const wait = frame.since + step.pause * STRETCH[pace] - performance.now();
    if (wait <= 0) return advance();
    const timer = setTimeout(advance, wait);
    return () => clearTimeout(timer);
  }, [kept, story, pace]);

  const told = useMemo(() => story.slice(0, frame.count), [story, frame.count]);
  const isCaughtUp = frame.count === story.length && frame.stage === "still";
  return { told, stage: frame.stage, isCaughtUp };
}
