import type { Playthrough, Vocabulary } from "@parlor/core";
import { reasonFor } from "@parlor/core/internal";

/** Where a room keeps its game. */
export interface Store<T extends Vocabulary> {
  /** The playthrough that is in storage already, if there is one. */
  readonly stored: Playthrough<T> | null;
  write(playthrough: Playthrough<T>): Promise<void>;
}

/**
 * Gives a function that brings the store up to date, and resolves once it has or has failed to.
 * Calls made during a write share the next one, so a burst of moves costs two writes, not one each.
 */
export function autosave<T extends Vocabulary>(
  store: Store<T>,
  current: () => Playthrough<T>,
  setFailure: (reason: string | null) => void,
): () => Promise<void> {
  let written = store.stored;
  let latest: Promise<void> = Promise.resolve();
  let isQueued = false;

  async function writeIfChanged(): Promise<void> {
    isQueued = false;
    const playthrough = current();
    if (playthrough === written) return;
    await store.write(playthrough);
    written = playthrough;
    setFailure(null);
  }

  return () => {
    if (!isQueued) {
      isQueued = true;
      latest = latest.then(writeIfChanged).catch((error) => setFailure(reasonFor(error)));
    }
    return latest;
  };
}
