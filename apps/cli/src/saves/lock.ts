import { lstatSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { besideFile } from "../draft.ts";
import { codeOf, Failure, fileFailure } from "../failure.ts";
import { removeAtExit } from "../litter.ts";
import { isRunning, nameOfProcess } from "./process.ts";
import { draftOf } from "./save-file.ts";

const WRITING_MS = 500;

function claim(lock: string): boolean {
  try {
    writeFileSync(lock, nameOfProcess(process.pid), { flag: "wx" });
    return true;
  } catch (error) {
    if (codeOf(error) === "EEXIST") return false;
    // A full disk has room for the file, but not for what goes in it.
    if (statSync(lock, { throwIfNoEntry: false })?.size === 0) rmSync(lock, { force: true });
    throw error;
  }
}

/** `null` if it is too soon to say: the lock has just gone, or is still being written. */
function ownerOf(lock: string): string | null {
  try {
    const text = readFileSync(lock, "utf8");
    const isBeingWritten =
      text === "" && Math.abs(Date.now() - statSync(lock).mtimeMs) < WRITING_MS;
    return isBeingWritten ? null : text;
  } catch (error) {
    if (codeOf(error) !== "ENOENT") throw error;
    // A link to nowhere blocks the claim, and will never name an owner.
    return lstatSync(lock, { throwIfNoEntry: false })?.isSymbolicLink() ? "" : null;
  }
}

/**
 * Keeps other processes off a save until this one exits, or calls the function given. The
 * lock names its owner, so one left by a killed process is taken over at once; locks that go stale
 * by age would make the player wait.
 */
export function lockSave(path: string): () => void {
  const lock = besideFile(path, "lock");
  try {
    while (!claim(lock)) {
      const owner = ownerOf(lock);
      if (owner === null) continue;
      if (isRunning(owner)) {
        throw new Failure(
          `${path} is in use by another Parlor (process ${Number.parseInt(owner, 10)}); quit that one first, or delete ${lock} if there is none`,
        );
      }
      rmSync(lock, { force: true });
    }
    rmSync(draftOf(path), { force: true });
  } catch (error) {
    throw fileFailure("write", path, error);
  }
  return removeAtExit(draftOf(path), lock);
}
