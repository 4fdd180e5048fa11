import "./bridge.css";
import type { BridgeMatch } from "@parlor/core/bridge";
import { bridgeBox } from "@parlor/games/bridge";
import { BRIDGE_PACE, WAITING } from "@parlor/games/bridge/frontend";
import { sliceOf } from "@parlor/games/frontend";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { ScreenProps } from "../session/game-ui.ts";
import { usePacedFrame } from "../session/hooks.ts";
import { Commentary } from "./commentary.tsx";
import { useOthers } from "./others.ts";
import { type Pace, usePreferences } from "./preferences.ts";
import { Ending } from "./review/ending.tsx";
import { Review } from "./review/review.tsx";
import { CardTable } from "./table/card-table.tsx";

const SLOWNESS: Readonly<Record<Pace, number>> = { slow: 1.8, steady: 1, fast: 0.4 };
/** Beats that stay on the page for screen readers. */
const BEATS_TOLD = 4;

export function Screen({
  client,
  scene,
  beats,
  hint,
  play,
  setWithholding,
}: ScreenProps<BridgeMatch>): VNode {
  const preferences = usePreferences();
  const { snapshot, stage, isCaughtUp } = usePacedFrame(
    client,
    BRIDGE_PACE,
    SLOWNESS[preferences.pace[0]],
  );
  const shownCount = snapshot.moveCount + 1;
  // Counted from the end, since a room sends only the latest beats.
  const end = Math.max(1, beats.length - (client.snapshot().moveCount - snapshot.moveCount));
  const told = sliceOf(beats, end - BEATS_TOLD, end);
  const others = useOthers();
  useLayoutEffect(() => setWithholding(!isCaughtUp), [isCaughtUp, setWithholding]);

  const { view, events } = told.at(-1) ?? { view: scene.view, events: [] };
  const prompt = isCaughtUp ? scene.prompt : null;
  const question = prompt && bridgeBox.wording.ask(prompt, view);

  function body(): VNode {
    const { board, debrief } = view;
    if (isCaughtUp && scene.outcome)
      return <Ending client={client} view={view} outcome={scene.outcome} />;
    if (debrief)
      return <Review client={client} view={view} debrief={debrief} prompt={prompt} onMove={play} />;
    if (!board) {
      return (
        <main class="bridge-dealing cloth">
          <p role="status">{WAITING.deal}</p>
        </main>
      );
    }
    const shown = { seq: snapshot.seq, view, board, events, stage, prompt, question, hint, others };
    return <CardTable key={view.round} shown={shown} preferences={preferences} onMove={play} />;
  }

  return (
    <>
      {body()}
      <Commentary told={told} count={shownCount} question={question} />
    </>
  );
}
