import "./race-bar.css";
import {
  ELECTORS,
  ELECTORS_TO_WIN,
  type ElectionView,
  SEATS,
  type Seat,
} from "@parlor/core/election";
import { type BySeat, candidateName, formatVotes, rivalOf } from "@parlor/games/election/frontend";
import type { VNode } from "preact";
import { Portrait } from "../portrait.tsx";

interface RaceBarProps {
  readonly view: ElectionView;
  readonly electors: BySeat<number>;
  readonly votes: BySeat<number>;
  /** How many of the viewer's electors come from a card that is only being previewed. */
  readonly gain?: number;
  readonly winner?: Seat | null;
}

const share = (electors: number): string => `${(100 * electors) / ELECTORS}%`;

export function RaceBar({ view, electors, votes, gain = 0, winner }: RaceBarProps): VNode {
  const isAhead = (count: BySeat<number>, seat: Seat): boolean =>
    count[seat] > count[rivalOf(seat)];
  const unlucky = SEATS.find((seat) => isAhead(votes, seat) && isAhead(electors, rivalOf(seat)));
  const gainOf = (seat: Seat): number => (seat === view.seat ? gain : 0);
  const moodOf = (seat: Seat): "cheering" | "sad" => (seat === winner ? "cheering" : "sad");

  return (
    <section class="election-race" aria-label={`The race to ${ELECTORS_TO_WIN}`}>
      {SEATS.map((seat) => (
        <div key={seat} class={`election-runner bar election-runner-${seat}`}>
          <Portrait view={view} seat={seat} mood={winner ? moodOf(seat) : "happy"} />
          <p>
            <span class="election-name">{candidateName(view, seat)}</span>
            <span class="election-count">
              {gainOf(seat) !== 0 && <b>{electors[seat] - gain}→</b>}
              <strong>{electors[seat]}</strong>
              <span class="unseen"> electors </span>
            </span>
            <span class="election-votes">{formatVotes(votes, seat)} votes</span>
          </p>
        </div>
      ))}
      <div class="election-track">
        {SEATS.map((seat) => (
          <div
            key={seat}
            class={`election-fill election-${seat}`}
            style={{ width: share(electors[seat]) }}
          >
            {gainOf(seat) > 0 && <span style={{ width: `${(100 * gain) / electors[seat]}%` }} />}
          </div>
        ))}
        <span class="election-goal">{ELECTORS_TO_WIN} to&nbsp;win</span>
      </div>
      <p class="election-upset">
        {unlucky && `${candidateName(view, unlucky)} has more votes, fewer electors!`}
      </p>
    </section>
  );
}
