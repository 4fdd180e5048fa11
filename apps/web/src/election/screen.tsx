import "./pages.css";
import type { Election } from "@parlor/core/election";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useHandOver } from "../session/hooks.ts";
import type { ScreenProps } from "../shell/front.ts";
import { ignoreRepeatClicks } from "../shell/single-click.ts";
import { Casting } from "./casting.tsx";
import { HandOver } from "./hand-over.tsx";
import { useAtlas } from "./map/atlas.ts";
import { Night } from "./night.tsx";
import { FinalResult } from "./result.tsx";
import { Rivals } from "./rivals.tsx";
import { useReports } from "./use-reports.ts";
import { Week } from "./week.tsx";

export function Screen({ client, scene, beats, play, setVeiled }: ScreenProps<Election>): VNode {
  const { view, prompt } = scene;
  const [report, dismiss] = useReports(client);
  const [curtain, finishHandOver] = useHandOver(client);
  const atlas = useAtlas();
  const isAwaitingPlayer = curtain !== null && view.hand.length > 0;
  const isVeiled = isAwaitingPlayer || report?.kind === "results";
  useLayoutEffect(() => setVeiled(isVeiled), [isVeiled, setVeiled]);
  // On a phone, what a move did may be above the button that made it.
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [beats.length, report]);

  function stage(): VNode {
    if (report?.kind === "rivals") return <Rivals view={view} onDone={dismiss} />;
    if (report?.kind === "results") return <Night view={view} atlas={atlas} onDone={dismiss} />;
    if (!report) {
      if (view.result) return <FinalResult view={view} result={view.result} atlas={atlas} />;
      if (prompt?.id === "party" || prompt?.id === "hairdo")
        return <Casting key={beats.length} view={view} prompt={prompt} play={play} />;
      if (!view.candidates.second.hairdo)
        return <p class="election-page panel">Your rival is at the barber…</p>;
      if (curtain)
        return <HandOver key={view.seat} view={view} words={curtain} onReady={finishHandOver} />;
    }
    return (
      <Week
        view={report?.view ?? view}
        prompt={prompt}
        report={report}
        moment={beats.length}
        atlas={atlas}
        play={play}
        onRead={dismiss}
      />
    );
  }

  return (
    <main class="election" onClickCapture={ignoreRepeatClicks}>
      {stage()}
    </main>
  );
}
