import { type MatchView, type PadEntry, type ScorePad, totalsOf } from "@parlor/core/bridge";
import {
  headSide,
  layOutPad,
  otherSide,
  ourSide,
  PAD_REASONS,
} from "@parlor/games/bridge/frontend";
import type { VNode } from "preact";

/** We and They. Bonuses pile up from the line, and trick scores run down from it. */
export function Pad({ view, pad }: { view: MatchView; pad: ScorePad }): VNode {
  const sides = [ourSide(view), otherSide(ourSide(view))];
  const totals = totalsOf(pad);
  const layout = layOutPad(pad);
  const above = layout.above.toReversed();
  const games = layout.games.filter((game, at) => at === 0 || game.length > 0);

  const figures = (entries: readonly PadEntry[]): VNode[] =>
    sides.map((side) => (
      <td key={side}>
        {entries
          .filter((entry) => entry.side === side)
          .map(({ points, reason }, at) => (
            <p key={at}>
              {points}{" "}
              <small class={reason === "contract" ? "unseen" : ""}>
                {PAD_REASONS[reason].replace(/^for (the )?/, "")}
              </small>
            </p>
          ))}
      </td>
    ));

  return (
    <table class="score-pad" aria-label="Score pad">
      <thead>
        <tr>
          {sides.map((side) => (
            <th key={side} scope="col">
              {headSide(view, side)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        <tr class="above-line">{figures(above)}</tr>
        {games.map((game, at) => (
          <tr key={at}>{figures(game)}</tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          {sides.map((side) => (
            <td key={side}>
              {totals[side]} <small>in all</small>
            </td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}
