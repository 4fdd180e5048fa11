import { type Passage, say } from "@parlor/games";
import { fold, type Page, paint, wrap } from "../terminal/page.ts";
import type { CommandLine } from "./command-line.ts";

const FOOTER = "/help  /hint  /save  /quit  Ctrl-U:undo  Ctrl-R:redo";

/** The game, what was last said, and the command line. On a short terminal the game gives way. */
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
  const room = Math.max(0, (process.stdout.rows || 24) - said.length - footer.length - 1);
  const lines = game.flatMap((line) => fold(line, page.width));
  return [...lines.slice(0, room), "", ...said, ...footer];
}
