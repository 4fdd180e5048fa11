import { appendFile, mkdir, readFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { freshToken, isPostgresUrl } from "@parlor/server";
import { writeFile } from "atomically";
import { codeOf, fileFailure, misuse } from "../failure.ts";
import { dataFolder } from "../files/data-folder.ts";

export interface ServerFiles {
  readonly database: string;
  readonly hostKey: string;
  replaceHostKey(key: string): Promise<void>;
}

/** The database holds every hidden card, and the key opens rooms, so only their owner may read them. */
const PRIVATE = { mode: 0o600 };

const usualFolder = (): string => join(dataFolder(), "server");

const writeKey = (path: string, key: string): Promise<void> => writeFile(path, `${key}\n`, PRIVATE);

/** The database holds only the key's hash, so the key is kept in a file, to be printed at each start. */
async function hostKeyIn(path: string, isNew: boolean): Promise<string> {
  const kept = await readFile(path, "utf8").catch((error: unknown) => {
    if (codeOf(error) === "ENOENT") return "";
    throw error;
  });
  if (kept.trim() && !isNew) return kept.trim();
  const key = freshToken();
  await writeKey(path, key);
  return key;
}

/** Makes whichever of the server's files are missing. */
export async function prepareFiles(
  asked: string | undefined,
  hasNewKey: boolean,
): Promise<ServerFiles> {
  const url = asked && isPostgresUrl(asked) ? asked : null;
  // It is not repeated, since it may hold a password.
  if (!url && asked?.includes("://"))
    throw misuse("--database takes a SQLite file, or a URL that begins with postgres://");
  const path = url
    ? join(usualFolder(), "postgres")
    : resolve(asked ?? join(usualFolder(), "rooms.sqlite"));
  try {
    await mkdir(dirname(path), { recursive: true });
    if (!url) await appendFile(path, "", PRIVATE);
    const keyPath = `${path}.host-key`;
    return {
      database: url ?? path,
      hostKey: await hostKeyIn(keyPath, hasNewKey),
      replaceHostKey: (key) => writeKey(keyPath, key),
    };
  } catch (error) {
    throw fileFailure("write", path, error);
  }
}
