import { type Passage, say } from "@parlor/games";
import { currentRows, fold, type Page, paint, wrap } from "../terminal/page.ts";
import type { CommandLine } from "./command-line.ts";

const FOOTER = "/help  /hint  /save  /quit  Ctrl-U:undo  Ctrl-R:redo";

/** The game, what was last said, and the command line. Short of room, the footer goes first, then the foot of the game. */
export function composeFrame(
  game: readonly string[],
  message: readonly Passage[],
  commandLine: CommandLine,
  page: Page,
): string[] {
  const said = message.filter(({ tone }) => tone !== "status").flatMap((one) => paint(one, page));
  const footer =
    commandLine.kind === "open"
      ? paint(say(`${commandLine.text}_`), page)
      : wrap(FOOTER, page.width).map(page.colours.dim);
  const rows = currentRows();
  const lines = game.flatMap((line) => fold(line, page.width));
  const roomy = [...lines, "", ...said, ...footer];
  if (roomy.length <= rows) return roomy;
  const foot = commandLine.kind === "open" ? [...said, ...footer] : said;
  return [...lines.slice(0, Math.max(0, rows - foot.length)), ...foot];
}
