import { ColumnHeadings } from "../../ui/column-headings.tsx";
import "./field.css";
import type { MatchView } from "@parlor/core/bridge";
import { type Ranking, rankingsIn } from "@parlor/games/bridge/frontend";
import type { VNode } from "preact";
import { Section } from "../review/section.tsx";

function RankingTable({ ranking }: { ranking: Ranking }): VNode {
  const [headings = [], ...rows] = ranking.rows;
  return (
    <table class="field-table" aria-label={ranking.title}>
      <ColumnHeadings names={headings} />
      <tbody>
        {rows.map((row, line) => (
          <tr key={line} aria-current={ranking.marked.includes(line + 1)}>
            {row.map((cell, at) => (
              <td key={at} class={at === 1 ? "pairs" : ""}>
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** At matchpoints, the pairs in their places. */
export const Rankings = ({ view }: { view: MatchView }): VNode => (
  <>
    {rankingsIn(view).map((ranking) => (
      <Section key={ranking.title} title={ranking.title}>
        <RankingTable ranking={ranking} />
      </Section>
    ))}
  </>
);
