import { randomBytes } from "node:crypto";
import { fstatSync } from "node:fs";
import { open, stat } from "node:fs/promises";
import { besideFile, openDraft } from "./draft.ts";
import { fileFailure } from "./failure.ts";
import { removeAtExit } from "./litter.ts";
import { harmlessData } from "./terminal/harmless.ts";
import { write } from "./terminal/output.ts";

/** Where a command's results go. A file is replaced whole by `finish`, or not at all. */
export interface Destination {
  write(text: string): Promise<void>;
  finish(): Promise<void>;
}

/** A file gets the text exactly. Anything else may end at a terminal. */
function standardOutput(): Destination {
  const isFile = fstatSync(1).isFile();
  return { write: (text) => write(isFile ? text : harmlessData(text)), finish: async () => {} };
}

export async function openDestination(path: string | undefined): Promise<Destination> {
  if (path === undefined || path === "-") return standardOutput();
  const fail = (error: unknown): never => {
    throw fileFailure("write", path, error);
  };
  const existing = await stat(path).catch(() => null);
  // A device or a pipe is written to, not replaced; a folder fails here with its own message.
  if (existing && !existing.isFile()) {
    const device = await open(path, "w").catch(fail);
    return {
      write: (text) => device.writeFile(harmlessData(text)).catch(fail),
      finish: () => device.close().catch(fail),
    };
  }

  const draftPath = besideFile(path, `${randomBytes(4).toString("hex")}.tmp`);
  const draft = await openDraft(path, draftPath).catch(fail);
  removeAtExit(draftPath);
  return {
    write: (text) => draft.write(text).catch(fail),
    finish: () => draft.commit().catch(fail),
  };
}

export async function isSameFile(path: string, other: string | undefined): Promise<boolean> {
  if (other === undefined) return false;
  const [a, b] = await Promise.all([path, other].map((one) => stat(one).catch(() => null)));
  return Boolean(a && b && a.dev === b.dev && a.ino === b.ino);
}
