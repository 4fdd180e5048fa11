import { ColumnHeadings } from "../../ui/column-headings.tsx";
import "./score-sheet.css";
import type { MatchView } from "@parlor/core/bridge";
import { sheetRows, showStanding } from "@parlor/games/bridge/frontend";
import type { VNode } from "preact";
import { SuitText } from "../parts/suit.tsx";
import { Pad } from "./pad.tsx";

/** How many boards fit beside the table. */
const BRIEF_ROWS = 8;

/** The boards so far, under the pad if there is one. A brief sheet has only the latest results. */
export function ScoreSheet({ view, isBrief }: { view: MatchView; isBrief?: boolean }): VNode {
  const { pad, sheet } = view;
  if (pad && (isBrief || sheet.length === 0)) return <Pad view={view} pad={pad} />;
  if (sheet.length === 0) return <p class="soft">No board has been scored yet.</p>;

  const trim = (row: string[]): string[] =>
    isBrief ? [...row.slice(0, 3), ...row.slice(-1)] : row;
  const [headings = [], ...rows] = sheetRows(view).map(trim);
  return (
    <div class="stack">
      {pad && <Pad view={view} pad={pad} />}
      <table class="score-sheet" aria-label="Score sheet">
        <ColumnHeadings names={headings} />
        <tbody>
          {rows.slice(isBrief ? -BRIEF_ROWS : 0).map((row, line) => (
            <tr key={line}>
              {row.map((cell, at) => (
                <td key={at}>
                  <SuitText text={cell} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {!pad && <p class="standing">{showStanding(view)}</p>}
    </div>
  );
}
