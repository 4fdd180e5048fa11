import { realpathSync } from "node:fs";
import { access, constants, open, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";

/** The next contents of a file, kept beside it until they are whole. */
export interface Draft {
  write(data: string | Uint8Array): Promise<void>;
  commit(): Promise<void>;
  discard(): Promise<void>;
}

/** It is what a link leads to that gets replaced, not the link. */
function targetOf(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    // A file that does not exist yet has no other name.
    return path;
  }
}

/** A hidden name in the same folder as a file. */
export function besideFile(path: string, ending: string): string {
  const target = targetOf(path);
  return join(dirname(target), `.${basename(target)}.${ending}`);
}

/**
 * A draft is written in pieces, so it may be larger than memory. Each piece is written in full or
 * fails, so a disk that fills up never gets half a file in place of the good one.
 */
export async function openDraft(path: string, draftPath: string): Promise<Draft> {
  const target = targetOf(path);
  const existing = await stat(target).catch(() => null);
  // Renaming asks only the folder's leave, and would replace a file that was made read-only.
  if (existing) await access(target, constants.W_OK);
  const handle = await open(draftPath, "wx", existing?.mode);
  return {
    write: (data) => handle.writeFile(data),
    async commit() {
      // Not everyone may give a file away, and not every disk has owners.
      if (existing) await handle.chown(existing.uid, existing.gid).catch(() => {});
      if (existing) await handle.chmod(existing.mode).catch(() => {});
      await handle.sync();
      await handle.close();
      await rename(draftPath, target);
    },
    async discard() {
      await handle.close().catch(() => {});
      await rm(draftPath, { force: true });
    },
  };
}

/** Replaces a file whole, or not at all. No other process may be using `draftPath`. */
export async function replaceFile(
  path: string,
  draftPath: string,
  pieces: readonly Uint8Array[],
): Promise<void> {
  // A disk that was pulled out may come back with the last draft still on it.
  await rm(draftPath, { force: true });
  const draft = await openDraft(path, draftPath);
  try {
    for (const piece of pieces) await draft.write(piece);
    await draft.commit();
  } catch (error) {
    await draft.discard();
    throw error;
  }
}
