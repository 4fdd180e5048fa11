import { rmSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { lockSync } from "proper-lockfile";
import { codeOf, Failure, fileFailure } from "../../failure.ts";
import { besideFile } from "../write.ts";

/** The least that the library allows. Its holder touches a lock twice in this time. */
const STALE_MS = 2000;
/** Where files are dated in whole seconds, a lock may be dated one ahead. */
const WAIT_MS = STALE_MS + 1200;
const RETRY_MS = 100;

interface Lock {
  /** `null` once the library finds that the lock has gone, or been taken. */
  release: (() => void) | null;
  /** Of the file as this process last saw it. */
  version: string | null;
}

const locks = new Map<string, Lock>();

function versionOf(path: string): string | null {
  const file = statSync(path, { throwIfNoEntry: false });
  return file ? `${file.ino} ${file.mtimeMs}` : null;
}

/** Always the same name, so that the next holder of the lock can clear what a killed one left. */
export const draftOf = (path: string): string => besideFile(path, "tmp");

function take(path: string, lock: Lock): void {
  const lockfilePath = besideFile(path, "lock");
  // The lock is a folder, and the library cannot clear a file that was left under its name.
  if (statSync(lockfilePath, { throwIfNoEntry: false })?.isFile()) rmSync(lockfilePath);
  lock.release = lockSync(path, {
    lockfilePath,
    realpath: false,
    stale: STALE_MS,
    onCompromised() {
      lock.release = null;
    },
  });
}

/**
 * Keeps other processes off a save until this one exits, or calls the function given. A lock left
 * by a killed or suspended process is taken over, after three seconds at most.
 */
export async function lockSave(path: string): Promise<() => void> {
  const lock: Lock = { release: null, version: null };
  for (let waited = 0; !lock.release; waited += RETRY_MS) {
    try {
      take(path, lock);
    } catch (error) {
      if (codeOf(error) !== "ELOCKED") throw fileFailure("write", path, error);
      if (waited > WAIT_MS)
        throw new Failure(`${path} is in use by another Parlor; quit that one first`);
      await sleep(RETRY_MS);
    }
  }
  rmSync(draftOf(path), { force: true });
  lock.version = versionOf(path);
  locks.set(resolve(path), lock);
  return () => lock.release?.();
}

/** Writes a locked save, unless another Parlor has taken it over, as it can during Ctrl-Z or sleep. */
export async function whileLocked(path: string, write: () => Promise<void>): Promise<void> {
  const lock = locks.get(resolve(path));
  const takenOver = new Failure(
    `cannot write ${path}: another Parlor took it over while this one was paused; keep this game with "save" and a new name`,
  );
  try {
    const version = versionOf(path);
    if (!lock || (version !== null && version !== lock.version)) throw takenOver;
    if (!lock.release) take(path, lock);
    await write();
    lock.version = versionOf(path);
  } catch (error) {
    throw codeOf(error) === "ELOCKED" ? takenOver : fileFailure("write", path, error);
  }
}
