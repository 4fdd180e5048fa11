import { begin } from "@parlor/core";
import { respond, Table, type Think } from "@parlor/games";
import { type Adventure, type AdventureOptions, adventureBox } from "@parlor/games/adventure";

/** Where a replay stopped, and what the game said there. */
export interface Stop {
  readonly index: number;
  readonly line: string;
  readonly reason: string;
}

export interface Rehearsed {
  readonly table: Table<Adventure>;
  readonly stop: Stop | null;
}

/** Types the lines into a new game, for as long as each makes a move. */
export async function rehearse(
  options: AdventureOptions,
  seed: string,
  lines: readonly string[],
  think?: Think<Adventure>,
): Promise<Rehearsed> {
  const playthrough = begin({ game: adventureBox.game, options, seed });
  const table = new Table<Adventure>(adventureBox, playthrough, think);
  for (const [index, line] of lines.entries()) {
    const before = table.playthrough;
    const reply = await respond(table, line);
    if (table.playthrough.turns.length > before.turns.length) continue;
    table.jump(before);
    const said = reply.passages?.map(({ text }) => text).join(" ") ?? "";
    return { table, stop: { index, line, reason: reply.kind === "refused" ? reply.reason : said } };
  }
  return { table, stop: null };
}
