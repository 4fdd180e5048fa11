import { say } from "@parlor/games";
import type { DisplayFlags } from "../flags.ts";
import { describeSave, formatSavedAt } from "../saves/describe.ts";
import { listSaves, savesFolder } from "../saves/folder.ts";
import { harmless, jsonLine } from "../terminal/harmless.ts";
import { asLines, write } from "../terminal/output.ts";
import { currentPage, paint } from "../terminal/page.ts";

export async function saves(flags: DisplayFlags): Promise<void> {
  const entries = await listSaves();
  if (entries.length === 0 && !flags.json) {
    await write(`There are no saved games in ${harmless(savesFolder())}\n`);
  }
  for (const entry of entries) {
    const { path, savedAt, game, title, summary, isOver } = await describeSave(entry);
    const heading = paint(say(`${formatSavedAt(savedAt)}  ${title}: ${summary}`), currentPage());
    await write(
      flags.json
        ? jsonLine({ file: path, savedAt, game, summary, over: isOver })
        : asLines([...heading, `  ${harmless(path)}`]),
    );
  }
}
