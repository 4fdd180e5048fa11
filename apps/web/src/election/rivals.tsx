import { type ElectionView, SEATS, type Seat } from "@parlor/core/election";
import { candidateName, isScreenShared, PARTY_STORIES } from "@parlor/games/election/frontend";
import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import { CompanyContext } from "../session/company.ts";
import { NextButton } from "./next-button.tsx";
import { Portrait } from "./portrait.tsx";

const SIDE_NAMES: Readonly<Record<Seat, string>> = {
  first: "Orange stripes",
  second: "Purple dots",
};

interface RivalsProps {
  readonly view: ElectionView;
  readonly isWatching: boolean;
  onDone(): void;
}

/** The two candidates meet, before the first week. */
export function Rivals({ view, isWatching, onDone }: RivalsProps): VNode {
  const people = useContext(CompanyContext)?.room.people;
  return (
    <section class="election-page election-hand-over panel stack">
      <h2>The race is on!</h2>
      <div class="election-rivals">
        {SEATS.map((seat) => {
          const { party } = view.candidates[seat];
          const isYou = !isWatching && !isScreenShared(view) && seat === view.seat;
          const player = isYou ? "you" : people?.find((person) => person.seat === seat)?.name;
          return (
            <div key={seat} class="stack">
              <Portrait view={view} seat={seat} mood="cheering" />
              <h3>
                {candidateName(view, seat)}
                {player && (
                  <>
                    {" "}
                    (<bdi>{player}</bdi>)
                  </>
                )}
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
