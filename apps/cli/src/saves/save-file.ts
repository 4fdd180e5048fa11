import { stat } from "node:fs/promises";
import { type Playthrough, toSave, type Vocabulary } from "@parlor/core";
import { type OpenedSave, openSave } from "@parlor/games";
import { parseSave } from "@parlor/parsers";
import { MAX_SAVE_BYTES, SAVE_TOO_LARGE } from "@parlor/parsers/internal";
import { besideFile, replaceFile } from "../draft.ts";
import { Failure, fileFailure } from "../failure.ts";
import { nameOf, readParsed } from "../files.ts";
import { encodeSave } from "./encode.ts";

export async function readSave(path: string): Promise<OpenedSave> {
  const opened = await openSave(await readParsed(path, MAX_SAVE_BYTES, parseSave));
  if (opened.ok) return opened.value;
  throw new Failure(`${nameOf(path)}: ${opened.error}`);
}

/** Always the same name, so that the next holder of the lock can clear what a killed one left. */
export const draftOf = (path: string): string => besideFile(path, "tmp");

/** `path` must be locked. */
export async function writeSave<T extends Vocabulary>(
  path: string,
  playthrough: Playthrough<T>,
): Promise<void> {
  const pieces = encodeSave(toSave(playthrough));
  const size = pieces.reduce((sum, { length }) => sum + length, 0);
  // Better to keep the last save than to replace it with one that would not open.
  if (size > MAX_SAVE_BYTES) throw new Failure(`cannot write ${path}: ${SAVE_TOO_LARGE}`);
  await replaceFile(path, draftOf(path), pieces).catch((error: unknown) => {
    throw fileFailure("write", path, error);
  });
}

/** A new save never replaces anything, be it another game, a damaged save or a letter. */
export async function ensureVacant(path: string): Promise<void> {
  const stats = await stat(path).catch(() => null);
  if (!stats || (stats.isFile() && stats.size === 0)) return;
  if (!stats.isFile()) throw new Failure(`cannot save to ${path}: it is not a file; name a file`);
  const advice = await readSave(path).then(
    () => `go on with that game by "parlor resume ${path}", or choose another name`,
    (error: unknown) => `choose another name (${fileFailure("read", path, error).message})`,
  );
  throw new Failure(`${path} already exists, and was left alone; ${advice}`);
}
