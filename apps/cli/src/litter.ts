import { rmSync } from "node:fs";
import { constants } from "node:os";

export const STOPPING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

export const statusAfter = (signal: NodeJS.Signals): number => 128 + constants.signals[signal];

const litter = new Set<string>();
let isWatching = false;

function sweep(paths: Iterable<string>): void {
  for (const path of paths) {
    litter.delete(path);
    try {
      rmSync(path, { force: true });
    } catch {
      // The folder has turned read-only, and what is left in it is in nobody's way.
    }
  }
}

/** Left to itself, a signal would end the process with no `exit` event. */
function exitUnlessHandled(signal: NodeJS.Signals): void {
  if (process.listenerCount(signal) === 1) process.exit(statusAfter(signal));
}

/** Removes files when the process ends, or sooner if the function that it gives is called. */
export function removeAtExit(...paths: readonly string[]): () => void {
  if (!isWatching) {
    isWatching = true;
    process.once("exit", () => sweep(litter));
    for (const signal of STOPPING_SIGNALS) process.on(signal, exitUnlessHandled);
  }
  for (const path of paths) litter.add(path);
  return () => sweep(paths);
}
