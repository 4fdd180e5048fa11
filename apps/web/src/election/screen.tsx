import "./pages.css";
import type { Election } from "@parlor/core/election";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { ScreenProps } from "../session/game-ui.ts";
import { useHandOver } from "../session/hooks.ts";
import { CandidatePicker } from "./candidate-picker.tsx";
import { Gathering, HandOver } from "./hand-over.tsx";
import { useAtlas } from "./map/atlas.ts";
import { Night } from "./night.tsx";
import { FinalResult } from "./result.tsx";
import { Rivals } from "./rivals.tsx";
import { useAnnouncements } from "./use-announcements.ts";
import { Week } from "./week/week.tsx";

export function Screen({
  client,
  scene,
  beats,
  play,
  setWithholding,
}: ScreenProps<Election>): VNode {
  const { view, prompt } = scene;
  const { announcement, dismiss, rereadNews } = useAnnouncements(client);
  const { notice, isGathering, finish } = useHandOver(client);
  const isWatching = client.seats.length === 0;
  const atlas = useAtlas();
  const isAwaitingPlayer = notice !== null && view.hand.length > 0;
  // Behind any announcement is a hand that has yet to be shown.
  const isWithholding = isAwaitingPlayer || announcement !== undefined;
  useLayoutEffect(() => setWithholding(isWithholding), [isWithholding, setWithholding]);
  // On a phone, what a move did may be above the button that made it.
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [beats.length, announcement, notice]);

  function stage(): VNode {
    if (notice && isGathering) return <Gathering view={view} words={notice} onReady={finish} />;
    if (announcement?.kind === "rivals")
      return <Rivals view={view} isWatching={isWatching} onDone={dismiss} />;
    if (announcement?.kind === "results")
      return <Night view={view} atlas={atlas} onDone={dismiss} />;
    if (!announcement) {
      if (view.result) return <FinalResult view={view} result={view.result} atlas={atlas} />;
      if (prompt?.id === "party" || prompt?.id === "hairdo")
        return <CandidatePicker key={beats.length} view={view} prompt={prompt} play={play} />;
      if (!view.candidates.second.hairdo)
        return (
          <p class="election-page panel">
            {isWatching ? "The candidates are" : "Your rival is"} at the barber…
          </p>
        );
      if (notice) return <HandOver key={view.seat} view={view} words={notice} onReady={finish} />;
    }
    return (
      <Week
        view={announcement?.view ?? view}
        prompt={prompt}
        isWatching={isWatching}
        announcement={announcement}
        moment={beats.length}
        atlas={atlas}
        play={play}
        onRead={dismiss}
        onReread={rereadNews}
      />
    );
  }

  return <main class="election">{stage()}</main>;
}
