import { lstatSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { onExit } from "signal-exit";
import { codeOf, Failure, fileFailure } from "../failure.ts";
import { besideFile } from "../files/write.ts";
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

/** Gives `null` once the lock is ours, or else the running process that has it. */
function take(lock: string): string | null {
  while (!claim(lock)) {
    const owner = ownerOf(lock);
    if (owner === null) continue;
    const rival = isRunning(owner) ? owner : clear(lock, owner);
    if (rival !== null) return rival;
  }
  return null;
}

/** One process at a time may clear a dead owner's lock, lest a second clear the first's new one. */
function clear(lock: string, deadOwner: string): string | null {
  const turn = `${lock}.clearing`;
  const rival = take(turn);
  if (rival !== null) return rival;
  try {
    if (ownerOf(lock) === deadOwner) rmSync(lock, { force: true });
  } finally {
    rmSync(turn, { force: true });
  }
  return null;
}

/**
 * Keeps other processes off a save until this one exits, or calls the function given. The
 * lock names its owner, so one left by a killed process is taken over at once; locks that go stale
 * by age would make the player wait.
 */
export function lockSave(path: string): () => void {
  const lock = besideFile(path, "lock");
  try {
    const owner = take(lock);
    if (owner !== null) {
      throw new Failure(
        `${path} is in use by another Parlor (process ${Number.parseInt(owner, 10)}); quit that one first, or delete ${lock} if there is none`,
      );
    }
    rmSync(draftOf(path), { force: true });
  } catch (error) {
    throw fileFailure("write", path, error);
  }
  const unlock = (): void => rmSync(lock, { force: true });
  const forget = onExit(unlock);
  return () => {
    forget();
    unlock();
  };
}
