import { createHash } from "node:crypto";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { Readable } from "node:stream";
import { reasonFor } from "@parlor/games/frontend";
import { formatSave } from "@parlor/parsers";
import type { RoomClient } from "@parlor/server/client";
import type { PlayerFlags } from "../commands/flags.ts";
import { Failure, fileFailure } from "../failure.ts";
import { savesFolder } from "../files/saves/folder.ts";
import { ensureNewSave } from "../files/saves/save-file.ts";
import { writeWhole } from "../files/write.ts";
import type { Saving } from "../session/session.ts";

/** Keeps a room's games as ordinary saves. The server gives one out only once it is over. */
export class RoomSaves implements Saving {
  path: string | null = null;
  readonly #client: RoomClient;
  #writing: Promise<string | null> = Promise.resolve(null);

  /** As in local play, a script's game is saved only if it asks. `--save` takes the first game. */
  constructor(client: RoomClient, { save, force }: PlayerFlags) {
    this.#client = client;
    let file = save ?? null;
    let wasOver = false;
    const follow = (): void => {
      const isOver = client.visit.room?.phase === "over";
      if (isOver && !wasOver && (save !== undefined || process.stdin.isTTY)) {
        this.#writing = this.save(file, Boolean(force)).then(() => null, reasonFor);
        file = null;
      }
      wasOver = isOver;
    };
    client.subscribe(follow);
    follow();
  }

  /** The server has stored each move before it is shown. */
  async flush(): Promise<void> {}

  /** Waits for a save that is under way, and gives the reason if it failed. */
  async finish(): Promise<string | null> {
    if (this.#client.visit.status.kind !== "in") this.#client.close();
    return this.#writing;
  }

  async save(file: string | null, force: boolean): Promise<string> {
    const kept = await this.#client.keep();
    if (!kept.ok) throw new Failure(kept.error.message);
    const text = formatSave(kept.value);
    if (file !== null) await ensureNewSave(file, force);
    const path = file ?? (await pathInFolder(kept.value.game, text));
    await writeWhole(path, Readable.from([text]));
    this.path = path;
    return `Saved in ${path}`;
  }
}

/** Named by its contents, so that coming back to a finished game makes no second copy. */
async function pathInFolder(game: string, text: string): Promise<string> {
  const folder = savesFolder();
  await mkdir(folder, { recursive: true }).catch((error: unknown) => {
    throw fileFailure("write", folder, error);
  });
  const mark = createHash("sha256").update(text).digest("hex").slice(0, 10);
  return join(folder, `${game.replace(/\W/g, "")}-room-${mark}.json`);
}
