import type { Adventure, AdventureView } from "@parlor/games/adventure";
import { completions, unwrapLines } from "@parlor/games/adventure/frontend";
import type { Skin } from "../line-loop/skin.ts";
import { clip, padEnd } from "../terminal/columns.ts";
import type { Page } from "../terminal/page.ts";
import { printable } from "../terminal/printable.ts";

const NARROWEST_NAME = 12;

function statusLine({ room, score, turns }: AdventureView, { width, colours }: Page): string {
  const figures = `${score ? `Score ${score.points}/${score.most}  ` : ""}Turns ${turns} `;
  const shown = width - figures.length > NARROWEST_NAME ? figures : "";
  const space = width - shown.length;
  const name = clip(printable(room.name).replaceAll("\n", " "), space - 3);
  // Without colour there is no inverse video, so a rule sets the line apart.
  if (colours.isColorSupported) return colours.inverse(padEnd(` ${name}`, space) + shown);
  return `${padEnd(`${name} `, space - 1, "-")} ${shown}`.trimEnd();
}

export const adventureSkin: Skin<Adventure> = {
  isProse: true,
  completions,
  fit: (text, { format }, { width }) =>
    format === "scott" && text.split("\n").some((line) => line.length > width)
      ? unwrapLines(text)
      : text,
  panel: (_prompt, view, _before, page) => [statusLine(view, page)],
};
