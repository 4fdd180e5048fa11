import { randomBytes } from "node:crypto";
import { mkdir, readdir, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import envPaths from "env-paths";
import { codeOf, fileFailure } from "../failure.ts";

export interface SaveEntry {
  readonly path: string;
  readonly savedAt: Date;
}

export const savesFolder = (): string =>
  resolve(process.env.PARLOR_HOME || envPaths("parlor", { suffix: "" }).data, "saves");

export async function freshSavePath(game: string): Promise<string> {
  const folder = savesFolder();
  await mkdir(folder, { recursive: true }).catch((error: unknown) => {
    throw fileFailure("write", folder, error);
  });
  const day = new Date().toLocaleDateString("sv");
  return join(folder, `${game}-${day}-${randomBytes(3).toString("hex")}.json`);
}

/** Latest first. */
export async function listSaves(): Promise<SaveEntry[]> {
  const folder = savesFolder();
  const names = await readdir(folder).catch((error: unknown) => {
    if (codeOf(error) === "ENOENT") return [];
    throw fileFailure("read", folder, error);
  });
  const entries: SaveEntry[] = [];
  for (const name of names.filter((name) => name.endsWith(".json"))) {
    const path = join(folder, name);
    const stats = await stat(path).catch(() => null);
    if (stats?.isFile()) entries.push({ path, savedAt: stats.mtime });
  }
  return entries.sort((a, b) => b.savedAt.getTime() - a.savedAt.getTime());
}
