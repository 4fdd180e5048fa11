import { type ElectionView, SEATS } from "@parlor/core/election";
import { candidateName } from "@parlor/games/election/frontend";
import type { VNode } from "preact";
import { NextButton } from "./next-button.tsx";
import { Portrait } from "./portrait.tsx";

interface HandOverProps {
  readonly view: ElectionView;
  readonly words: string;
  onReady(): void;
}

export function HandOver({ view, words, onReady }: HandOverProps): VNode {
  return (
    <section class="election-page election-hand-over panel stack">
      <Portrait view={view} seat={view.seat} />
      <h2>{words}</h2>
      <NextButton label={`I am ${candidateName(view, view.seat)}`} onPress={onReady} />
    </section>
  );
}

/** Calls both people back to the screen. */
export function Gathering({ view, words, onReady }: HandOverProps): VNode {
  return (
    <section class="election-page election-hand-over panel stack">
      <div class="election-rivals">
        {SEATS.map((seat) => (
          <Portrait key={seat} view={view} seat={seat} />
        ))}
      </div>
      <h2>{words}</h2>
      <NextButton label="We are both here" onPress={onReady} />
    </section>
  );
}
