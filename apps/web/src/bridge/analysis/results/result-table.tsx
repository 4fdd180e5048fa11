import "./results.css";
import type { ResultTable } from "@parlor/games/bridge/frontend";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/controls/button.tsx";
import { SuitText } from "../../parts/suit.tsx";

/** More than any club has, and few enough to draw at once. */
const ROWS_AT_A_TIME = 200;

interface ResultPanelProps {
  readonly table: ResultTable;
  /** In place of the table's own title. */
  readonly heading?: ComponentChildren;
}

export function ResultPanel({ table, heading }: ResultPanelProps): VNode {
  const { title, columns, rows, note } = table;
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  const isTraveller = columns.some(({ kind }) => kind === "contract");
  return (
    <section class={`panel stack study-result${isTraveller ? " traveller" : ""}`}>
      <h3>{heading ?? title}</h3>
      <table aria-label={title}>
        <thead>
          <tr>
            {columns.map(({ heading: text, kind }) => (
              <th key={text} scope="col" data-kind={kind}>
                {text || <span class="unseen">Place</span>}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, shown).map((row, place) => (
            <tr key={place}>
              {columns.map(({ heading: text, kind }, at) => (
                <td key={text} data-kind={kind}>
                  {kind === "contract" ? <SuitText text={row[at] ?? ""} /> : row[at]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > shown && (
        <Button label="Show more" onUse={() => setShown(shown + ROWS_AT_A_TIME)} />
      )}
      {note && <p class="soft">{note}</p>}
    </section>
  );
}
