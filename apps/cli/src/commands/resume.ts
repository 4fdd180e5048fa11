import { Failure } from "../failure.ts";
import type { DisplayFlags } from "../flags.ts";
import { playOn } from "../play.ts";
import { listSaves, savesFolder } from "../saves/folder.ts";
import { lockSave } from "../saves/lock.ts";
import { readSave } from "../saves/save-file.ts";
import { loadFront } from "../shelf.ts";

export async function resume(file: string | undefined, flags: DisplayFlags): Promise<void> {
  const path = file ?? (await listSaves())[0]?.path;
  if (path === undefined) {
    throw new Failure(`there are no saved games in ${savesFolder()}; start one with "parlor"`);
  }
  // Reading comes first, so that a save which cannot be opened is left with nothing beside it.
  const { playthrough } = await readSave(path);
  const isFile = path !== "-";
  if (isFile) lockSave(path);
  await playOn(await loadFront(playthrough.game.id), playthrough, isFile ? path : null, flags);
}
