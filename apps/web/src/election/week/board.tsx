import "./board.css";
import { type ElectionView, STATE_CODES, STATES, type StateCode } from "@parlor/core/election";
import { describeState } from "@parlor/games/election/frontend";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useSwitch } from "../../storage/settings.ts";
import { Select } from "../../ui/controls/select.tsx";
import type { Atlas } from "../map/atlas.ts";
import { ElectionMap, type Marks } from "../map/map.tsx";
import { Legend } from "./legend.tsx";

interface BoardProps {
  readonly view: ElectionView;
  readonly atlas: Atlas;
  readonly marks: Marks;
  readonly title: string;
  readonly bar: VNode;
  /** The controls. */
  readonly children: ComponentChildren;
  /** The ring round a tapped state goes when this changes. */
  readonly moment?: number;
  onTap?(code: StateCode): void;
}

const BY_NAME = STATE_CODES.toSorted((a, b) => STATES[a].name.localeCompare(STATES[b].name));

export function Board(props: BoardProps): VNode {
  const { view, atlas, marks, title, bar, children, moment, onTap } = props;
  const [isSized, setSized] = useSwitch("election.sized");
  const [tapped, setTapped] = useState<StateCode | null>(null);
  const ringed = tapped && (marks.called?.includes(tapped) ?? true) ? tapped : null;
  // A ring left from another move would look like news, or like a choice.
  useLayoutEffect(() => setTapped(null), [view.turnsLeft, moment]);

  function tap(code: StateCode): void {
    setTapped(code);
    onTap?.(code);
  }

  return (
    <div class="election-board">
      <div class="election-controls">{children}</div>
      {bar}
      <ElectionMap
        atlas={atlas}
        leans={view.leans}
        marks={{ ...marks, ringed }}
        isSized={isSized}
        onTap={tap}
      />
      <div class="election-caption bar">
        <p aria-live="polite">
          <strong>{title}</strong>{" "}
          <span>{ringed ? describeState(view, ringed) : "Tap a state to look at it."}</span>
        </p>
        <button
          type="button"
          class="button"
          aria-pressed={isSized}
          onClick={() => setSized(!isSized)}
        >
          Size by electors
        </button>
      </div>
      <div class="election-legend bar soft">
        <Legend view={view} />
        <Select
          aria-label="Find a state"
          among={["", ...BY_NAME]}
          value={tapped ?? ""}
          show={(code) => (code ? STATES[code].name : "Find a state")}
          onChoose={(code) => setTapped(code || null)}
        />
      </div>
    </div>
  );
}
