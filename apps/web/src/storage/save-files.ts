import { err, ok, type Result, type Save, toSave } from "@parlor/core";
import { openSave } from "@parlor/games";
import { MAX_SAVE_BYTES, SAVE_TOO_LARGE, saveShape, summarise } from "@parlor/games/host";
import { decodeText, formatSave, parseSave } from "@parlor/parsers";
import { linkTo } from "../app/route.ts";
import { listSummaries, readStored } from "./database.ts";
import { freshSlot, keep } from "./save-store.ts";
import type { SaveSummary } from "./save-summary.ts";
import { withUnstored } from "./unstored-games.ts";

export function download(name: string, text: string, type: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  // The download may not have begun by the time the click returns.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function downloadSave(game: string, text: string): void {
  const when = new Date().toLocaleString("sv").replace(/\D/g, "-");
  download(`${game}-${when}.json`, text, "application/json");
}

export const exportSave = (save: Save): void => downloadSave(save.game, formatSave(save));

/** A save that this release cannot read is still handed over as it stands. */
export async function exportStored({ id, game }: SaveSummary): Promise<void> {
  const stored = await readStored(id);
  if (!stored) throw new Error("that game has been deleted");
  const save = saveShape(stored.save);
  downloadSave(game, save.ok ? formatSave(save.value) : JSON.stringify(stored.save));
}

/** The id of a stored game that stands just where this one does. */
async function findStored(save: Save, summary: string): Promise<string | null> {
  const text = formatSave(save);
  for (const card of withUnstored(await listSummaries().catch(() => []))) {
    if (card.game !== save.game || card.summary !== summary) continue;
    const stored = saveShape((await readStored(card.id))?.save);
    if (stored.ok && formatSave(stored.value) === text) return card.id;
  }
  return null;
}

/** Stores a save as a game, unless it is here already, and gives its id. */
export async function storeSave(save: Save): Promise<Result<string, string>> {
  const opened = await openSave(save);
  if (!opened.ok) return opened;
  const { box, playthrough } = opened.value;
  return ok(
    (await findStored(toSave(playthrough), summarise(box, playthrough))) ??
      (await keep(box, playthrough, freshSlot())).slot.id,
  );
}

/** Stores a save file, and gives the link to its game. */
export async function importSave(file: File): Promise<Result<string, string>> {
  if (file.size > MAX_SAVE_BYTES) return err(`${file.name}: ${SAVE_TOO_LARGE}`);
  const save = parseSave(decodeText(new Uint8Array(await file.arrayBuffer())));
  if (!save.ok) return err(`${file.name}: ${save.error.message} (line ${save.error.line})`);
  const id = await storeSave(save.value);
  return id.ok ? ok(linkTo(save.value.game, id.value)) : err(`${file.name}: ${id.error}`);
}
