import { once } from "node:events";
import { fstatSync } from "node:fs";
import { codeOf, fileFailure } from "../failure.ts";
import { printable } from "./printable.ts";

const CLEAR_LINE = "\r\x1b[K";
let hasStatus = false;
let isReaderNeeded = true;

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
  // A failure goes to `onOutputError`.
  if (!process.stdout.write(text)) await once(process.stdout, "drain").catch(() => {});
}

/** From now on, work goes on even if the reader of standard output goes away. */
export function outliveReader(): void {
  isReaderNeeded = false;
}

/** A reader that has gone away ends the program quietly, but does not make a failure a success. */
export function onOutputError(error: Error): void {
  if (codeOf(error) !== "EPIPE") throw fileFailure("write", "standard output", error);
  if (isReaderNeeded) process.exit();
}

export const asLines = (lines: readonly string[]): string =>
  lines.map((line) => `${line}\n`).join("");

export function warn(message: string): void {
  writeError(`parlor: ${printable(message)}\n`);
}
