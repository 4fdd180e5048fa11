import { type ElectionView, SEATS, type Seat } from "@parlor/core/election";
import { candidateName, PARTY_STORIES } from "@parlor/games/election/frontend";
import type { VNode } from "preact";
import { NextButton } from "./next-button.tsx";
import { Portrait } from "./portrait.tsx";

const SIDE_NAMES: Readonly<Record<Seat, string>> = {
  first: "Orange stripes",
  second: "Purple dots",
};

/** The two candidates meet, before the first week. */
export function Rivals({ view, onDone }: { view: ElectionView; onDone(): void }): VNode {
  return (
    <section class="election-page election-hand-over panel stack">
      <h2>The race is on!</h2>
      <div class="election-rivals">
        {SEATS.map((seat) => {
          const { party } = view.candidates[seat];
          const isYou = view.rival !== "human" && seat === view.seat;
          return (
            <div key={seat} class="stack">
              <Portrait view={view} seat={seat} mood="cheering" />
              <h3>
                {candidateName(view, seat)}
                {isYou && " (you)"}
              </h3>
              <p>
                <span class={`election-swatch election-${seat}`} /> {SIDE_NAMES[seat]}
              </p>
              {party && <q>{PARTY_STORIES[party].slogan}</q>}
            </div>
          );
        })}
      </div>
      <NextButton label="Let's go!" onPress={onDone} />
    </section>
  );
}
