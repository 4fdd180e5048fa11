import { randomBytes } from "node:crypto";
import { realpathSync } from "node:fs";
import { access, constants, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import type { Readable } from "node:stream";
import { writeFile } from "atomically";
import { codeOf, Failure, fileFailure } from "../failure.ts";

/** How long a virus scanner may hold up a rename. */
const RETRY_MS = 3000;

// Node ignores this signal until a library listens for it, and the write's own error says more.
if (process.platform !== "win32") process.on("SIGXFSZ", () => {});

/** It is what a link leads to that gets replaced, not the link. */
function targetOf(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    // A file that does not exist yet has no other name.
    return path;
  }
}

/** A hidden name in the same folder as a file. */
export function besideFile(path: string, ending: string): string {
  const target = targetOf(path);
  return join(dirname(target), `.${basename(target)}.${ending}`);
}

export async function holdsSomething(path: string): Promise<boolean> {
  const stats = await stat(path).catch(() => null);
  return stats?.isFile() === true && stats.size > 0;
}

/** The rule for everything that Parlor writes: only `--force` replaces a file that holds something. */
export async function ensureVacant(
  path: string,
  force: boolean | undefined,
  reason = "it already exists",
): Promise<void> {
  if (force || !(await holdsSomething(path))) return;
  throw new Failure(
    `${path} was left alone, since ${reason}; choose another name, or add --force to replace it`,
  );
}

/** A rename would replace a read-only file or a device, and the library would make a missing folder. */
export async function ensureWritable(path: string): Promise<void> {
  try {
    const stats = await stat(path).catch((error: unknown) => {
      if (codeOf(error) !== "ENOENT") throw error;
    });
    if (stats && !stats.isFile())
      throw new Failure(`cannot write ${path}: it is not a file; name a file`);
    if (stats) await access(path, constants.W_OK);
    await access(dirname(targetOf(path)), constants.W_OK);
  } catch (error) {
    throw fileFailure("write", path, error);
  }
}

/**
 * Writes a file whole, or not at all. The contents are a stream because, given a string, the
 * library takes a write that a full disk cut short for a whole one.
 */
export async function writeWhole(
  path: string,
  contents: Readable,
  temporary: string = besideFile(path, `${randomBytes(4).toString("hex")}.tmp`),
): Promise<void> {
  await ensureWritable(path);
  await writeFile(path, contents, { timeout: RETRY_MS, tmpCreate: () => temporary }).catch(
    (error: unknown) => {
      throw fileFailure("write", path, error);
    },
  );
}
