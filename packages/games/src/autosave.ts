import type { Playthrough, Vocabulary } from "@parlor/core";
import type { Table } from "./table.ts";

export interface Store<T extends Vocabulary> {
  /** The playthrough that is in storage already, if there is one. */
  readonly stored: Playthrough<T> | null;
  write(playthrough: Playthrough<T>): Promise<void>;
  onFailure(error: unknown): void;
}

export interface Autosave {
  /** Resolves once the game as it now stands has been written, or has failed to be. */
  flush(): Promise<void>;
  stop(): void;
}

/**
 * Writes the game after every change. Changes made during a write share the next one, so a burst
 * of moves costs two writes, not one each. A failed write is reported, and tried again next time.
 */
export function autosave<T extends Vocabulary>(table: Table<T>, store: Store<T>): Autosave {
  let written = store.stored;
  let latest: Promise<void> = Promise.resolve();
  let isQueued = false;

  async function writeIfChanged(): Promise<void> {
    isQueued = false;
    const { playthrough } = table;
    if (playthrough === written) return;
    await store.write(playthrough);
    written = playthrough;
  }

  function flush(): Promise<void> {
    if (!isQueued) {
      isQueued = true;
      latest = latest.then(writeIfChanged).catch(store.onFailure);
    }
    return latest;
  }

  return { flush, stop: table.watch(flush) };
}
