import { fstatSync } from "node:fs";
import { open, stat } from "node:fs/promises";
import { PassThrough } from "node:stream";
import type { OutputFlags } from "../commands/flags.ts";
import { fileFailure } from "../failure.ts";
import { outliveReader, write } from "../terminal/output.ts";
import { printableData } from "../terminal/printable.ts";
import { ensureVacant, ensureWritable, writeWhole } from "./write.ts";

/** Where a command's results go. A file is replaced whole by `finish`, or not at all. */
export interface Destination {
  write(text: string): Promise<void>;
  finish(): Promise<void>;
}

/** A file gets the text exactly. Anything else may end at a terminal. */
function standardOutput(): Destination {
  const isFile = fstatSync(1).isFile();
  return { write: (text) => write(isFile ? text : printableData(text)), finish: async () => {} };
}

async function openDevice(path: string): Promise<Destination> {
  const fail = (error: unknown): never => {
    throw fileFailure("write", path, error);
  };
  const device = await open(path, "w").catch(fail);
  return {
    write: (text) => device.writeFile(printableData(text)).catch(fail),
    finish: () => device.close().catch(fail),
  };
}

/** Unless it is finished, its temporary file is removed when the process ends. */
async function openFile(path: string, force: boolean | undefined): Promise<Destination> {
  await ensureVacant(path, force);
  await ensureWritable(path);
  outliveReader();
  const contents = new PassThrough();
  const written = writeWhole(path, contents);
  // A failure is thrown by the next `write`, or by `finish`.
  written.catch(() => {});
  return {
    async write(text) {
      await Promise.race([written, new Promise((resolve) => contents.write(text, resolve))]);
    },
    async finish() {
      // Something may have been put there during a long run.
      await ensureVacant(path, force);
      contents.end();
      await written;
    },
  };
}

export async function openDestination({ output, force }: OutputFlags): Promise<Destination> {
  if (output === undefined || output === "-") return standardOutput();
  const existing = await stat(output).catch(() => null);
  // A device or a pipe is written to, not replaced; a folder fails there with its own message.
  return existing && !existing.isFile() ? openDevice(output) : openFile(output, force);
}

/** For a text that is all at hand. */
export async function writeText(flags: OutputFlags, text: string): Promise<void> {
  const destination = await openDestination(flags);
  await destination.write(text);
  await destination.finish();
}

/** Whether a command would write over what it reads, which may be a file on standard input. */
export async function isSameFile(input: string, output: string): Promise<boolean> {
  const read = input === "-" ? fstatSync(0) : await stat(input).catch(() => null);
  const written = await stat(output).catch(() => null);
  return Boolean(read?.isFile() && read.dev === written?.dev && read.ino === written.ino);
}
