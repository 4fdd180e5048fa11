import {
  ELECTORS_TO_WIN,
  type ElectionView,
  SEATS,
  STATES,
  type StateCode,
} from "@parlor/core/election";
import {
  type BySeat,
  bySeat,
  candidateName,
  EAST_TO_WEST,
  electorsFrom,
  leaderOf,
  votesFrom,
} from "@parlor/games/election/frontend";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Atlas } from "./map/atlas.ts";
import { NextButton } from "./next-button.tsx";
import { Board } from "./week/board.tsx";
import { Story } from "./week/news.tsx";
import { RaceBar } from "./week/race-bar.tsx";

const PAUSE_MS = 2200;
const CALL_MS = 260;
const MS_PER_ELECTOR = 22;

/** A big state gets a longer look, and there is a hush before the first and after the last. */
function pauseAfter(called: readonly StateCode[]): number {
  const latest = called.at(-1);
  if (!latest || called.length === EAST_TO_WEST.length) return PAUSE_MS;
  return CALL_MS + MS_PER_ELECTOR * STATES[latest].electors;
}

interface NightProps {
  readonly view: ElectionView;
  readonly atlas: Atlas;
  onDone(): void;
}

/** Calls the states one by one. */
export function Night({ view, atlas, onDone }: NightProps): VNode {
  const [count, setCount] = useState(0);
  const called = EAST_TO_WEST.slice(0, count);
  const latest = called.at(-1);

  useLayoutEffect(() => {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) onDone();
  }, []);
  useEffect(() => {
    const next = count < EAST_TO_WEST.length ? () => setCount(count + 1) : onDone;
    const timer = setTimeout(next, pauseAfter(called));
    return () => clearTimeout(timer);
  }, [count]);

  const soFar = (from: typeof electorsFrom): BySeat<number> =>
    bySeat((seat) => called.reduce((sum, code) => sum + from(code, view.leans[code], seat), 0));
  const electors = soFar(electorsFrom);
  const winner = SEATS.find((seat) => electors[seat] >= ELECTORS_TO_WIN) ?? null;

  return (
    <Board
      view={view}
      atlas={atlas}
      marks={{ called, starred: latest ? [latest] : [] }}
      title={`${count} of ${EAST_TO_WEST.length} counted.`}
      bar={<RaceBar view={view} electors={electors} votes={soFar(votesFrom)} winner={winner} />}
    >
      <div class="election-news panel stack">
        <h2>Election night!</h2>
        {latest ? <Call view={view} code={latest} /> : <p class="election-call">Here we go…</p>}
        {SEATS.map((seat) => (
          <Story key={seat} view={view} seat={seat} />
        ))}
        <NextButton label="Skip to the end" onPress={onDone} />
      </div>
    </Board>
  );
}

function Call({ view, code }: { view: ElectionView; code: StateCode }): VNode {
  const lean = view.leans[code];
  const seat = leaderOf(lean);
  return (
    <p class="election-call">
      <strong>{STATES[code].name}</strong>
      <span>
        <span class={`election-swatch election-${seat}`} /> +{electorsFrom(code, lean, seat)} for{" "}
        {candidateName(view, seat)}
      </span>
    </p>
  );
}
