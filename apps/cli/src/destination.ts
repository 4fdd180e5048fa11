import { randomBytes } from "node:crypto";
import { rmSync } from "node:fs";
import { type FileHandle, open, realpath, rename, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { fileFailure } from "./failure.ts";
import { write } from "./terminal/output.ts";

/** Where a command's results go. A file is replaced whole by `finish`, or not at all. */
export interface Destination {
  write(text: string): Promise<void>;
  finish(): Promise<void>;
}

const STANDARD_OUTPUT: Destination = { write, finish: async () => {} };

/** write-file-atomic needs the whole text at once, and this may be larger than memory. */
export async function openDestination(path: string | undefined): Promise<Destination> {
  if (path === undefined || path === "-") return STANDARD_OUTPUT;
  const fail = (error: unknown): never => {
    throw fileFailure("write", path, error);
  };
  const target = await realpath(path).catch(() => path);
  const existing = await stat(target).catch(() => null);
  // A device or a pipe is written to, not replaced; a folder fails here with its own message.
  if (existing && !existing.isFile())
    return onHandle(await open(path, "w").catch(fail), fail, async () => {});

  const draft = join(dirname(target), `.${basename(target)}.${randomBytes(4).toString("hex")}.tmp`);
  const handle = await open(draft, "wx", existing?.mode).catch(fail);
  process.once("exit", () => rmSync(draft, { force: true }));
  process.once("SIGINT", () => process.exit(130)).once("SIGTERM", () => process.exit(143));
  return onHandle(handle, fail, async () => {
    await handle.sync();
    await rename(draft, target);
  });
}

function onHandle(
  handle: FileHandle,
  fail: (error: unknown) => never,
  commit: () => Promise<void>,
): Destination {
  return {
    write: (text) => handle.writeFile(text).catch(fail),
    finish: () =>
      commit()
        .then(() => handle.close())
        .catch(fail),
  };
}

export async function isSameFile(path: string, other: string | undefined): Promise<boolean> {
  if (other === undefined) return false;
  const [a, b] = await Promise.all([path, other].map((one) => stat(one).catch(() => null)));
  return Boolean(a && b && a.dev === b.dev && a.ino === b.ino);
}
