import { resolve } from "node:path";
import type { Playthrough, Vocabulary } from "@parlor/core";
import { reasonFor } from "@parlor/core/internal";
import { type Reply, say, type Table } from "@parlor/games";
import { type Autosave, autosave, sentence } from "@parlor/games/internal";
import { Failure } from "../failure.ts";
import { freshSavePath } from "./folder.ts";
import { lockSave } from "./lock.ts";
import { ensureNewSave, writeSave } from "./save-file.ts";

/** Keeps a table's save file up to date, and answers the `save` command. */
export class Keeper<T extends Vocabulary> {
  readonly #table: Table<T>;
  #path: string | null = null;
  #autosave: Autosave | null = null;
  #failure: string | null = null;

  constructor(table: Table<T>) {
    this.#table = table;
  }

  /** `null` while the game is not being saved. */
  get path(): string | null {
    return this.#path;
  }

  /** Starts saving to a new file; to one in the saves folder if none is named. */
  async create(file?: string, force?: boolean): Promise<void> {
    const path = file ?? (await freshSavePath(this.#table.playthrough.game.id));
    const stored = this.#table.playthrough;
    await this.#writeNew(path, force);
    this.adopt(path, stored);
  }

  /** The file is left locked, until the function that this gives is called. */
  async #writeNew(path: string, force?: boolean): Promise<() => void> {
    await ensureNewSave(path, force);
    const unlock = lockSave(path);
    await writeSave(path, this.#table.playthrough).catch((error: unknown) => {
      unlock();
      throw error;
    });
    return unlock;
  }

  /** Goes on saving to a locked file that holds `stored`. */
  adopt(path: string, stored: Playthrough<T> = this.#table.playthrough): void {
    this.#path = path;
    this.#autosave = autosave(this.#table, {
      stored,
      write: async (playthrough) => {
        await writeSave(path, playthrough);
        this.#failure = null;
      },
      onFailure: (error) => {
        this.#failure = reasonFor(error);
      },
    });
  }

  /** Waits for the file to catch up with the game. Gives the reason if it could not. */
  async flush(): Promise<string | null> {
    await this.#autosave?.flush();
    return this.#failure;
  }

  async save(file: string | null, force: boolean): Promise<Reply> {
    try {
      return { kind: "told", passages: [say(await this.#save(file, force), "aside")] };
    } catch (error) {
      if (error instanceof Failure) return { kind: "refused", reason: sentence(error.message) };
      throw error;
    }
  }

  async #save(file: string | null, force: boolean): Promise<string> {
    if (this.#path === null) {
      await this.create(file ?? undefined, force);
    } else if (file !== null && resolve(file) !== resolve(this.#path)) {
      const unlock = await this.#writeNew(file, force);
      unlock();
      return `Saved a copy in ${file}`;
    }
    const failure = await this.flush();
    if (failure) throw new Failure(failure);
    return `Saved, now and after every move, in ${this.#path}`;
  }
}
