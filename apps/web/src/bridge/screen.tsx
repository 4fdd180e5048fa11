import "./bridge.css";
import type { BridgeMatch } from "@parlor/core/bridge";
import { bridgeBox } from "@parlor/games/bridge";
import { WAITING } from "@parlor/games/bridge/internal";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { ScreenProps } from "../shell/front.ts";
import { Commentary } from "./commentary.tsx";
import { usePreferences } from "./preferences.ts";
import { Ending } from "./review/ending.tsx";
import { Review } from "./review/review.tsx";
import { CardTable } from "./table/card-table.tsx";
import { useHint } from "./use-hint.ts";
import { usePlayback } from "./use-playback.ts";

export function Screen(props: ScreenProps<BridgeMatch>): VNode {
  const { table, scene, beats, play, setVeiled } = props;
  const preferences = usePreferences();
  const { told, stage, isCaughtUp } = usePlayback(beats, preferences.pace[0]);
  const hint = useHint(props);
  useLayoutEffect(() => setVeiled(!isCaughtUp), [isCaughtUp, setVeiled]);

  const { view, events } = told.at(-1) ?? { view: scene.view, events: [] };
  const prompt = isCaughtUp ? scene.prompt : null;
  const question = prompt && bridgeBox.wording.ask(prompt, view);

  function body(): VNode {
    const { board, debrief } = view;
    if (isCaughtUp && scene.outcome)
      return <Ending table={table} view={view} outcome={scene.outcome} />;
    if (debrief)
      return <Review table={table} view={view} debrief={debrief} prompt={prompt} onMove={play} />;
    if (!board) {
      return (
        <main class="bridge-dealing baize">
          <p role="status">{WAITING.deal}</p>
        </main>
      );
    }
    const moment = { view, board, events, stage, prompt, question, hint };
    return <CardTable key={view.round} moment={moment} preferences={preferences} onMove={play} />;
  }

  return (
    <>
      {body()}
      <Commentary told={told} question={question} />
    </>
  );
}
