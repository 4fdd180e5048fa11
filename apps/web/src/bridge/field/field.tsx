import "./field.css";
import type { BridgeMatch, Debrief, MatchView } from "@parlor/core/bridge";
import { describeTask, showTable, travellerRows } from "@parlor/games/bridge/frontend";
import type { SeatClient } from "@parlor/games/frontend";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useQuery } from "../../session/hooks.ts";
import { Dropdown } from "../dropdown.tsx";
import { Section } from "../review/section.tsx";
import { OtherTable } from "./other-table.tsx";
import { Traveller } from "./traveller.tsx";

interface FieldProps {
  readonly view: MatchView;
  readonly debrief: Debrief;
  /** Controls to go above the traveller. */
  readonly children?: ComponentChildren;
}

/** A board's traveller, and the table that is chosen on it. At first that is the best other one. */
export function Field({ view, debrief, children }: FieldProps): VNode {
  const [choice, setChoice] = useState<{ debrief: Debrief; number: number } | null>(null);
  const rows = travellerRows(view, debrief);
  const chosen = choice?.debrief.board.number === debrief.board.number ? choice.number : null;
  const number = chosen ?? rows.find((row) => row.number > 1)?.number ?? 1;
  const shown = showTable(view, debrief, number);

  // On a phone the table is below the traveller, and would change out of sight.
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (choice) box.current?.querySelector(".other-table h3")?.scrollIntoView({ block: "nearest" });
  }, [choice]);

  const { finished = 0, tables = 1 } = view.fieldProgress ?? {};
  return (
    <div ref={box} class="field-panels">
      <Section title="Traveller">
        {children}
        {shown ? (
          <Traveller
            view={view}
            debrief={debrief}
            rows={rows}
            chosen={number}
            onChoose={(one) => setChoice({ debrief, number: one })}
          />
        ) : (
          <label class="stack soft">
            {describeTask(view)}
            <progress value={finished} max={tables} />
          </label>
        )}
      </Section>
      {shown && (
        <OtherTable
          key={`${debrief.board.number} ${number}`}
          view={view}
          debrief={debrief}
          shown={shown}
        />
      )}
    </div>
  );
}

/** After the match, any board's traveller. */
export function Travellers({
  client,
  view,
}: {
  client: SeatClient<BridgeMatch>;
  view: MatchView;
}): VNode | null {
  const debriefs = useQuery(client, "debriefs") ?? [];
  const [place, setPlace] = useState(0);
  const debrief = debriefs[place];
  if (!debrief) return null;
  return (
    <div class="screen-only">
      <Field view={view} debrief={debrief}>
        <Dropdown
          label="Board"
          among={debriefs.map((_, at) => at)}
          show={(at) => String(debriefs[at]?.board.number)}
          value={place}
          onChoose={setPlace}
        />
      </Field>
    </div>
  );
}
