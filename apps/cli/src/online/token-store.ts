import { createHash } from "node:crypto";
import { access, appendFile, mkdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { freshPersonToken } from "@parlor/server/client";
import { writeFile } from "atomically";
import { codeOf, fileFailure } from "../failure.ts";
import { dataFolder } from "../files/data-folder.ts";

/** A command that names a seat is whoever had that seat. Any other is whoever had its name. */
type Asker = { readonly seat: string } | { readonly name: string; readonly isWatching?: boolean };

const PRIVATE = { mode: 0o600 };

/** Ids and names come from outside, so none is used as a file's name. */
const digest = (text: string): string =>
  createHash("sha256").update(text).digest("hex").slice(0, 20);

const fileOf = (asker: Asker): string =>
  "seat" in asker
    ? `seat-${digest(asker.seat)}`
    : `${asker.isWatching ? "spectator" : "person"}-${digest(asker.name)}`;

/** The tokens that this user holds for one room. Each has a file, so joins never undo each other's. */
export class TokenStore {
  readonly #folder: string;

  constructor(room: string) {
    this.#folder = join(dataFolder(), "rooms", digest(room));
  }

  exists(): Promise<boolean> {
    return access(this.#folder).then(
      () => true,
      () => false,
    );
  }

  /** A short code holds no tokens, which are under the room's id; but it is then known to have worked. */
  markAsCode(): Promise<void> {
    return this.#change("code", (path) => appendFile(path, "", PRIVATE));
  }

  async tokenFor(asker: Asker): Promise<string> {
    const file = fileOf(asker);
    const kept = await this.#read(file);
    if (kept) return kept;
    // Two commands may both append. The first line counts for both.
    await this.#change(file, (path) => appendFile(path, `${freshPersonToken()}\n`, PRIVATE));
    return (await this.#read(file)) ?? freshPersonToken();
  }

  /** Files a token under the seat that its person has now, and no longer under the one before. */
  async reseat(token: string, from: string | null, to: string | null): Promise<void> {
    if (to) await this.#write(fileOf({ seat: to }), token);
    const left = from && from !== to && fileOf({ seat: from });
    if (left && (await this.#read(left)) === token) await this.#change(left, rm);
  }

  hostToken(): Promise<string | undefined> {
    return this.#read("host");
  }

  keepHostToken(token: string): Promise<void> {
    return this.#write("host", token);
  }

  async #read(file: string): Promise<string | undefined> {
    const path = join(this.#folder, file);
    const text = await readFile(path, "utf8").catch((error: unknown) => {
      if (codeOf(error) === "ENOENT") return "";
      throw fileFailure("read", path, error);
    });
    return /^[\w-]{16,100}$/m.exec(text)?.[0];
  }

  async #write(file: string, token: string): Promise<void> {
    if ((await this.#read(file)) !== token)
      await this.#change(file, (path) => writeFile(path, `${token}\n`, PRIVATE));
  }

  async #change(file: string, change: (path: string) => Promise<void>): Promise<void> {
    const path = join(this.#folder, file);
    try {
      await mkdir(this.#folder, { recursive: true, mode: 0o700 });
      await change(path);
    } catch (error) {
      throw fileFailure("write", path, error);
    }
  }
}
