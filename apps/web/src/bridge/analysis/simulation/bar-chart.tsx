import type { Chart, ChartRow } from "@parlor/games/bridge/frontend";
import type { VNode } from "preact";
import { SuitText } from "../../parts/suit.tsx";

const percent = (place: number): string => `${(100 * place).toFixed(2)}%`;

/** The figures beside it say the same, so it is hidden from screen readers. */
function Bar({ row: { end, low, high }, origin }: { row: ChartRow; origin: number }): VNode {
  return (
    <svg class="simulation-bar" aria-hidden="true">
      <rect
        x={percent(Math.min(origin, end))}
        width={percent(Math.abs(end - origin))}
        y="15%"
        height="70%"
      />
      <line class="origin" x1={percent(origin)} x2={percent(origin)} y1="0" y2="100%" />
      <line x1={percent(low)} x2={percent(high)} y1="50%" y2="50%" />
      <line x1={percent(low)} x2={percent(low)} y1="25%" y2="75%" />
      <line x1={percent(high)} x2={percent(high)} y1="25%" y2="75%" />
    </svg>
  );
}

/** A table whose rows have bars: beside the figures where there is room, and under them on a phone. */
export function BarChart({ chart: { headings, rows, origin } }: { chart: Chart }): VNode {
  return (
    <table class="simulation-chart" aria-label={`${headings[0]}s, best first`}>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading} scope="col">
              {heading === "±" ? <span aria-hidden="true">±</span> : heading}
              {heading === "±" && <span class="unseen">Standard error</span>}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.name} class={row.isContender ? "contender" : ""}>
            <th scope="row">
              <span>
                <SuitText text={row.name} />
                {row.isContender && (
                  <span role="img" aria-label="best, or too close to call">
                    {"\u00a0★"}
                  </span>
                )}{" "}
                {row.mark && <mark>{row.mark}</mark>}
              </span>
              <Bar row={row} origin={origin} />
            </th>
            {row.cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
