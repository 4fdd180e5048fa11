import {
  type MatchView,
  otherSide,
  type PadEntry,
  type ScorePad,
  totalsOf,
} from "@parlor/core/bridge";
import { ourSide, PAD_REASONS } from "@parlor/games/bridge";
import type { VNode } from "preact";

const GAME = 100;

/** The figures below the line, ruled off after each game. */
function gamesOf(entries: readonly PadEntry[]): PadEntry[][] {
  const games: PadEntry[][] = [];
  let game: PadEntry[] = [];
  for (const entry of entries.filter(({ reason }) => reason === "contract")) {
    game.push(entry);
    const ofSide = game.filter(({ side }) => side === entry.side);
    if (ofSide.reduce((sum, { points }) => sum + points, 0) < GAME) continue;
    games.push(game);
    game = [];
  }
  return [...games, game];
}

/** We and They. Bonuses pile up from the line, and trick scores run down from it. */
export function Pad({ view, pad }: { view: MatchView; pad: ScorePad }): VNode {
  const sides = [ourSide(view), otherSide(ourSide(view))];
  const totals = totalsOf(pad);
  const above = pad.entries.filter(({ reason }) => reason !== "contract").toReversed();
  const games = gamesOf(pad.entries).filter((game, at) => at === 0 || game.length > 0);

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
          <th scope="col">We</th>
          <th scope="col">They</th>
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
