import { once } from "node:events";
import { fstatSync } from "node:fs";
import { harmless } from "./harmless.ts";

const CLEAR_LINE = "\r\x1b[K";
let hasStatus = false;

/** Draws a line on standard error that the next output of any kind wipes out. */
export function showStatus(line: string): void {
  if (hasStatus || line !== "") process.stderr.write(CLEAR_LINE + line);
  hasStatus = line !== "";
}

export function writeError(text: string): void {
  showStatus("");
  process.stderr.write(text);
}

/** A pipe often ends at the same terminal, by way of `head` or `jq`. */
const mayReachScreen = (): boolean => process.stdout.isTTY || fstatSync(1).isFIFO();

/** Waits when the reader is slow, so that long output does not pile up in memory. */
export async function write(text: string): Promise<void> {
  if (text !== "" && hasStatus && mayReachScreen()) showStatus("");
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

export const asLines = (lines: readonly string[]): string =>
  lines.map((line) => `${line}\n`).join("");

export function warn(message: string): void {
  writeError(`parlor: ${harmless(message)}\n`);
}
