import type { BySide, Debrief, MatchView } from "@parlor/core/bridge";
import { describeTraveller, SIDES, type TravellerRow } from "@parlor/games/bridge/frontend";
import type { VNode } from "preact";
import { ColumnHeadings } from "../../ui/column-headings.tsx";
import { SuitText } from "../parts/suit.tsx";

interface TravellerProps {
  readonly view: MatchView;
  readonly debrief: Debrief;
  readonly rows: readonly TravellerRow[];
  readonly chosen: number;
  onChoose(table: number): void;
}

/** North-South's above East-West's, which is what lets a phone show both. */
const BothSides = ({ texts, mark = "" }: { texts: BySide<string>; mark?: string }): VNode => (
  <>
    {SIDES.map((side) => (
      <span key={side} class="side" data-side={side}>
        <span class="unseen">{side}: </span>
        {texts[side] ? texts[side] + mark : "–"}
      </span>
    ))}
  </>
);

export function Traveller({ view, debrief, rows, chosen, onChoose }: TravellerProps): VNode {
  return (
    <>
      <table class="field-table field-traveller" aria-label="Traveller">
        <ColumnHeadings names={["Table", "N-S, E-W", "Contract", "Score", "MPs", "%"]} />
        <tbody>
          {rows.map((row) => (
            <tr
              key={row.number}
              aria-current={row.number === 1}
              onClick={() => onChoose(row.number)}
            >
              <th scope="row">
                <button
                  type="button"
                  aria-label={`Table ${row.number}`}
                  aria-pressed={row.number === chosen}
                >
                  {row.number}
                </button>
              </th>
              <td class="pairs">
                <BothSides texts={row.pairs} />
              </td>
              <td>
                <span class="side">
                  <SuitText text={row.contract} />
                </span>
                {row.lead && (
                  <small class="side">
                    <SuitText text={`Lead ${row.lead}`} />
                  </small>
                )}
              </td>
              <td>
                <BothSides texts={row.scores} mark={row.isAdjusted ? "*" : ""} />
              </td>
              <td>
                <BothSides texts={row.matchpoints} />
              </td>
              <td>
                <BothSides texts={row.percentages} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="soft">
        {describeTraveller(view, debrief)} Choose a table to see its auction and play.
      </p>
    </>
  );
}
