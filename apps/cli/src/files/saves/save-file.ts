import { Readable } from "node:stream";
import type { Playthrough, Vocabulary } from "@parlor/core";
import { type OpenedSave, openSave } from "@parlor/games";
import { MAX_SAVE_BYTES, SAVE_TOO_LARGE } from "@parlor/games/host";
import { parseSave } from "@parlor/parsers";
import { Failure, fileFailure } from "../../failure.ts";
import { nameOf, readParsed } from "../read.ts";
import { ensureVacant, holdsSomething, writeWhole } from "../write.ts";
import { encodeSave } from "./encode.ts";
import { draftOf, whileLocked } from "./lock.ts";

export async function readSave(path: string): Promise<OpenedSave> {
  const opened = await openSave(await readParsed(path, MAX_SAVE_BYTES, parseSave));
  if (opened.ok) return opened.value;
  throw new Failure(`${nameOf(path)}: ${opened.error}`);
}

/** `path` must be locked. */
export async function writeSave<T extends Vocabulary>(
  path: string,
  playthrough: Playthrough<T>,
): Promise<void> {
  const pieces = encodeSave(playthrough);
  const size = pieces.reduce((sum, { length }) => sum + length, 0);
  // Better to keep the last save than to replace it with one that would not open.
  if (size > MAX_SAVE_BYTES) throw new Failure(`cannot write ${path}: ${SAVE_TOO_LARGE}`);
  await whileLocked(path, () => writeWhole(path, Readable.from(pieces), draftOf(path)));
}

/** Refuses to start a save over a file, and says how to go on if that file is a game. */
export async function ensureNewSave(path: string, force: boolean | undefined): Promise<void> {
  if (force || !(await holdsSomething(path))) return;
  const reason = await readSave(path).then(
    () => `it already exists, with a game that "parlor resume ${path}" goes on with`,
    (error: unknown) => `it already exists (${fileFailure("read", path, error).message})`,
  );
  await ensureVacant(path, force, reason);
}
