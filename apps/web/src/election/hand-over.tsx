import type { ElectionView } from "@parlor/core/election";
import { candidateName } from "@parlor/games/election/frontend";
import type { VNode } from "preact";
import { NextButton } from "./next-button.tsx";
import { Portrait } from "./portrait.tsx";

export function HandOver({
  view,
  words,
  onReady,
}: {
  view: ElectionView;
  words: string;
  onReady(): void;
}): VNode {
  return (
    <section class="election-page election-hand-over panel stack">
      <Portrait view={view} seat={view.seat} />
      <h2>{words}</h2>
      <NextButton label={`I am ${candidateName(view, view.seat)}`} onPress={onReady} />
    </section>
  );
}
