import { randomBytes } from "node:crypto";
import { mkdir, readdir, realpath, stat, symlink } from "node:fs/promises";
import { join, resolve } from "node:path";
import { codeOf, fileFailure } from "../../failure.ts";
import { dataFolder } from "../data-folder.ts";

export interface SaveEntry {
  readonly path: string;
  readonly savedAt: Date;
}

export const savesFolder = (): string => join(dataFolder(), "saves");

export async function freshSavePath(game: string): Promise<string> {
  const folder = savesFolder();
  await mkdir(folder, { recursive: true }).catch((error: unknown) => {
    throw fileFailure("write", folder, error);
  });
  const day = new Date().toLocaleDateString("sv");
  return join(folder, `${game}-${day}-${randomBytes(3).toString("hex")}.json`);
}

/** Lets the menu and a bare `resume` find a save kept elsewhere, where the system allows links. */
export async function linkIntoFolder(path: string, game: string): Promise<void> {
  await freshSavePath(game)
    .then((link) => symlink(resolve(path), link))
    .catch(() => {});
}

/** Latest first. */
export async function listSaves(): Promise<SaveEntry[]> {
  const folder = savesFolder();
  const names = await readdir(folder).catch((error: unknown) => {
    if (codeOf(error) === "ENOENT") return [];
    throw fileFailure("read", folder, error);
  });
  const entries = new Map<string, SaveEntry>();
  for (const name of names.filter((name) => name.endsWith(".json"))) {
    const path = await realpath(join(folder, name)).catch(() => "");
    const stats = await stat(path).catch(() => null);
    if (stats?.isFile()) entries.set(path, { path, savedAt: stats.mtime });
  }
  return [...entries.values()].sort((a, b) => b.savedAt.getTime() - a.savedAt.getTime());
}
