import type { MatchView, PadEntry, ScorePad } from "@parlor/core/bridge";
import {
  describeLegs,
  describeStanding,
  layOutPad,
  otherSide,
  ourSide,
  sheetRows,
  showStanding,
  tabulate,
} from "@parlor/games/bridge/frontend";
import { beside, stacked } from "../../terminal/columns.ts";
import type { Page } from "../../terminal/page.ts";
import { colourSuits } from "../text/suits.ts";
import { paragraph } from "./layout.ts";
import { rankingBlocks } from "./traveller.ts";

const COLUMN = 6;

/** We and they, above and below the line, as on a paper pad. */
function padLines(view: MatchView, pad: ScorePad): string[] {
  const sides = [ourSide(view), otherSide(ourSide(view))];
  const row = (we = "", they = ""): string =>
    `${we.padStart(COLUMN - 1)} │${they.padStart(COLUMN - 1)}`;
  const rule = (line: string, cross: string): string =>
    line.repeat(COLUMN) + cross + line.repeat(COLUMN);
  const rows = (some: readonly PadEntry[]): string[] => {
    const [we = [], they = []] = sides.map((ours) =>
      some.flatMap(({ side, points }) => (side === ours ? String(points) : [])),
    );
    const height = Math.max(1, we.length, they.length);
    return Array.from({ length: height }, (_, at) => row(we[at], they[at]));
  };
  const { above, games } = layOutPad(pad);
  const below = games.flatMap((game, at) => [
    at === 0 ? rule("═", "╪") : rule("─", "┼"),
    ...rows(game),
  ]);
  return [row(...(view.you ? ["We", "They"] : sides)), ...rows(above).toReversed(), ...below];
}

/** A narrow page keeps the board, the result, the score and the IMPs. */
function sheetLines(view: MatchView, page: Page): string[] {
  const rows = sheetRows(view);
  const fits = tabulate(rows).every((line) => line.length <= page.width);
  const kept = fits ? rows : rows.map((row) => [...row.slice(0, 3), ...row.slice(-1)]);
  return tabulate(kept).map((line, at) =>
    at === 0 ? page.colours.dim(line) : colourSuits(line, page.colours),
  );
}

export function scorePage(view: MatchView, page: Page): string[] {
  if (view.sheet.length === 0) return paragraph("No board has been scored yet.", page);
  const standing = [
    ...paragraph(view.standings ? describeStanding(view) : `${showStanding(view)}.`, page).map(
      page.colours.bold,
    ),
    ...paragraph(describeLegs(view), page),
  ];
  const sheet = sheetLines(view, page);
  if (!view.pad) return stacked(standing, sheet, ...rankingBlocks(view, page));
  const pad = padLines(view, view.pad);
  if (page.width < 56) return stacked(standing, sheet, pad);
  return stacked(standing, beside([sheet, 40], [pad, 0]));
}
