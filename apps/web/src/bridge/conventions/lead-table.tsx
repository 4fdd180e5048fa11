import type { LeadRow, MarkedHolding } from "@parlor/games/bridge";
import { LEAD_COLUMNS } from "@parlor/games/bridge/frontend";
import type { VNode } from "preact";

const Holding = ({ above, led, below }: MarkedHolding): VNode => (
  <span
    role="img"
    aria-label={`card ${above.length + 1} of ${[...above, led, ...below].join(" ")}`}
  >
    {above}
    <mark>{led}</mark>
    {below}
  </span>
);

/** Holdings with the card that is led marked, as on a paper card. */
export const LeadTable = ({ leads }: { leads: readonly LeadRow[] }): VNode => (
  <table class="lead-table">
    <caption>The card that we lead is marked.</caption>
    <thead>
      <tr>
        <th scope="col">From</th>
        {LEAD_COLUMNS.map(([column, name]) => (
          <th key={column} scope="col">
            {name}
          </th>
        ))}
      </tr>
    </thead>
    <tbody>
      {leads.map((row) => (
        <tr key={row.label}>
          <th scope="row">{row.label}</th>
          {LEAD_COLUMNS.map(([column]) => (
            <td key={column}>
              {row[column].map((holding, at) => (
                <Holding key={at} {...holding} />
              ))}
            </td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
);
