import { readFileSync, realpathSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { codeOf, Failure, fileFailure } from "../failure.ts";

const WRITING_MS = 500;

function lockPathOf(path: string): string {
  let target = path;
  try {
    target = realpathSync(path);
  } catch {
    // A save that does not exist yet has no other name.
  }
  return join(dirname(target), `.${basename(target)}.lock`);
}

function isRunning(pid: number): boolean {
  if (!Number.isInteger(pid) || pid <= 0 || pid === process.pid) return false;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

function claim(lock: string): boolean {
  try {
    writeFileSync(lock, String(process.pid), { flag: "wx" });
    return true;
  } catch (error) {
    if (codeOf(error) === "EEXIST") return false;
    throw error;
  }
}

/** `null` if it is too soon to say: the lock has just gone, or is still being written. */
function ownerOf(lock: string): number | null {
  try {
    const text = readFileSync(lock, "utf8");
    const isBeingWritten =
      text === "" && Math.abs(Date.now() - statSync(lock).mtimeMs) < WRITING_MS;
    return isBeingWritten ? null : Number(text);
  } catch (error) {
    if (codeOf(error) === "ENOENT") return null;
    throw error;
  }
}

/**
 * Keeps other processes off a save until this one exits. The lock names its owner, so one left by
 * a killed process is taken over at once; locks that go stale by age would make the player wait.
 */
export function lockSave(path: string): void {
  const lock = lockPathOf(path);
  try {
    while (!claim(lock)) {
      const owner = ownerOf(lock);
      if (owner === null) continue;
      if (isRunning(owner)) {
        throw new Failure(
          `${path} is in use by another Parlor (process ${owner}); quit that one first, or delete ${lock} if there is none`,
        );
      }
      rmSync(lock, { force: true });
    }
  } catch (error) {
    throw fileFailure("write", path, error);
  }
  process.once("exit", () => rmSync(lock, { force: true }));
}
