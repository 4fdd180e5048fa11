import { basename } from "node:path";
import { listingOf } from "@parlor/games/frontend";
import { summarise } from "@parlor/games/host";
import { Failure } from "../../failure.ts";
import type { SaveEntry } from "./folder.ts";
import { readSave } from "./save-file.ts";

export interface SaveDescription extends SaveEntry {
  /** `null` for a save that cannot be opened, whose `summary` then says why. */
  readonly game: string | null;
  readonly title: string;
  readonly summary: string;
  readonly isOver: boolean;
}

export async function describeSave(entry: SaveEntry): Promise<SaveDescription> {
  try {
    const { box, playthrough } = await readSave(entry.path);
    const { game, state } = playthrough;
    return {
      ...entry,
      game: game.id,
      title: listingOf(game.id)?.title ?? game.id,
      summary: summarise(box, playthrough),
      isOver: game.outcome(state) !== null,
    };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const summary = error.message.replace(entry.path, basename(entry.path));
    return { ...entry, game: null, title: "Cannot be opened", summary, isOver: false };
  }
}

export const formatSavedAt = (savedAt: Date): string =>
  savedAt.toLocaleString("sv", { dateStyle: "short", timeStyle: "short" });
