import { say } from "@parlor/games";
import { describeSave, formatSavedAt } from "../files/saves/describe.ts";
import { listSaves, savesFolder } from "../files/saves/folder.ts";
import { asLines, write } from "../terminal/output.ts";
import { currentPage, paint } from "../terminal/page.ts";
import { jsonLine, printable } from "../terminal/printable.ts";
import type { DisplayFlags } from "./flags.ts";

export async function saves(flags: DisplayFlags): Promise<void> {
  const entries = await listSaves();
  if (entries.length === 0 && !flags.json) {
    await write(`There are no saved games in ${printable(savesFolder())}\n`);
  }
  for (const entry of entries) {
    const { path, savedAt, game, title, summary, isOver } = await describeSave(entry);
    const heading = paint(say(`${formatSavedAt(savedAt)}  ${title}: ${summary}`), currentPage());
    await write(
      flags.json
        ? jsonLine({ file: path, savedAt, game, summary, over: isOver })
        : asLines([...heading, `  ${printable(path)}`]),
    );
  }
}
