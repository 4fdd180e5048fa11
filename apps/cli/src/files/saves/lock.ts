import fs from "node:fs";
import { resolve } from "node:path";
import { lockSync } from "proper-lockfile";
import { codeOf, Failure, fileFailure } from "../../failure.ts";
import { besideFile } from "../write.ts";

/** The least that the library allows. Its holder touches a lock twice in this time. */
const STALE_MS = 2000;
/** Where files are dated in whole seconds, a lock may be dated one ahead. */
const WAIT_MS = STALE_MS + 1200;
const RETRY_MS = 100;

/** For each save that this process has locked, whether the lock is still its own. */
const held = new Map<string, () => boolean>();

/** Always the same name, so that the next holder of the lock can clear what a killed one left. */
export const draftOf = (path: string): string => besideFile(path, "tmp");

/**
 * The library learns only once a second that its lock was taken, and a process that wakes from
 * Ctrl-Z or sleep may write or exit before then. So the lock's date is noted at each touch.
 */
function take(path: string, lockfilePath: string): () => void {
  const dateOfLock = () => fs.statSync(lockfilePath, { throwIfNoEntry: false })?.mtimeMs;
  let touched: number | undefined;
  const isOurs = (): boolean => touched === dateOfLock();
  const release = lockSync(path, {
    lockfilePath,
    realpath: false,
    stale: STALE_MS,
    onCompromised: () => held.set(resolve(path), () => false),
    fs: {
      ...fs,
      utimesSync(lock: string, accessed: Date, modified: Date): void {
        // The first date is rounded to the second, and would not tell two takers apart.
        if (touched !== undefined) fs.utimesSync(lock, accessed, modified);
        touched = dateOfLock();
      },
      rmdirSync(lock: string): void {
        if (touched === undefined || isOurs()) fs.rmSync(lock, { recursive: true, force: true });
      },
    },
  });
  held.set(resolve(path), isOurs);
  return () => {
    if (held.get(resolve(path))?.()) release();
    held.delete(resolve(path));
  };
}

/**
 * Keeps other processes off a save until this one exits, or calls the function given. A lock left
 * by a killed or suspended process is taken over, after three seconds at most.
 */
export function lockSave(path: string): () => void {
  const lock = besideFile(path, "lock");
  for (let waited = 0; waited <= WAIT_MS; waited += RETRY_MS) {
    try {
      const unlock = take(path, lock);
      fs.rmSync(draftOf(path), { force: true });
      return unlock;
    } catch (error) {
      if (codeOf(error) !== "ELOCKED") throw fileFailure("write", path, error);
    }
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
  }
  throw new Failure(
    `${path} is in use by another Parlor; quit that one first, or delete ${lock} if there is none`,
  );
}

export function ensureStillLocked(path: string): void {
  if (held.get(resolve(path))?.()) return;
  throw new Failure(
    `cannot write ${path}: another Parlor took it over while this one was paused; keep this game with "save" and a new name`,
  );
}
