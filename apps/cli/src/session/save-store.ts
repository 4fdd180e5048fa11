import { resolve } from "node:path";
import type { Playthrough, Vocabulary } from "@parlor/core";
import type { Room } from "@parlor/games/host";
import { Failure } from "../failure.ts";
import { freshSavePath } from "../files/saves/folder.ts";
import { lockSave } from "../files/saves/lock.ts";
import { ensureNewSave, writeSave } from "../files/saves/save-file.ts";
import type { Saving } from "./session.ts";

/** Gives a room a save file, and answers the `save` command. */
export class SaveStore implements Saving {
  path: string | null = null;
  readonly #room: Room;

  constructor(room: Room) {
    this.#room = room;
  }

  /** Starts saving to a new file; to one in the saves folder if none is named. */
  async create(file?: string, force?: boolean): Promise<void> {
    const stored = this.#room.playthrough;
    const path = file ?? (await freshSavePath(stored.game.id));
    await this.#writeNew(path, force);
    this.adopt(path, stored);
  }

  /** Goes on saving to a locked file that holds `stored`. */
  adopt(path: string, stored: Playthrough<Vocabulary> = this.#room.playthrough): void {
    this.path = path;
    this.#room.saveTo({ stored, write: (playthrough) => writeSave(path, playthrough) });
  }

  /** Gives the reason if the file could not be written. */
  flush(): Promise<string | null> {
    return this.#room.saved();
  }

  async save(file: string | null, force: boolean): Promise<string> {
    if (this.path === null) {
      await this.create(file ?? undefined, force);
    } else if (file !== null && resolve(file) !== resolve(this.path)) {
      const unlock = await this.#writeNew(file, force);
      unlock();
      return `Saved a copy in ${file}`;
    }
    const failure = await this.flush();
    if (failure) throw new Failure(failure);
    return `Saved, now and after every move, in ${this.path}`;
  }

  /** The file is left locked, until the function that this gives is called. */
  async #writeNew(path: string, force?: boolean): Promise<() => void> {
    await ensureNewSave(path, force);
    const unlock = await lockSave(path);
    await writeSave(path, this.#room.playthrough).catch((error: unknown) => {
      unlock();
      throw error;
    });
    return unlock;
  }
}
