import { once } from "node:events";
import { harmless } from "./harmless.ts";

/** Waits when the reader is slow, so that long output does not pile up in memory. */
export async function write(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

export const asLines = (lines: readonly string[]): string =>
  lines.map((line) => `${line}\n`).join("");

export function warn(message: string): void {
  process.stderr.write(`parlor: ${harmless(message)}\n`);
}
