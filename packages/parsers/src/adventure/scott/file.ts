import { err, ok } from "@parlor/core";
import type { ScottTables } from "@parlor/core/adventure";
import { faultIn, type Parsed } from "../../problem.ts";
import { createScanner } from "./scanner.ts";
import { readTables } from "./tables.ts";

const LONGEST_FILE = 8 * 1024 * 1024;
/** Enough to hold a title and the header. */
const OPENING = 4096;
/** A header's twelve numbers at the start of a line. */
const HEADER = /^[ \t]*(?:-?\d+\s+){12}/m;
/** A line that starts with a number and is no YAML key. */
const NUMBER_FIRST = /^[-+]?\d+(?:[ \t][^:\n]*)?(?:\n|$)/;
/** Ctrl-Z and NUL, which filled out the last block of a file on old disks. */
const PADDING = "\u001a\u0000";

function cleaned(text: string): string {
  let end = text.length;
  while (end > 0 && `${PADDING}\r\n`.includes(text.charAt(end - 1))) end--;
  const content = text.slice(text.startsWith("\uFEFF") ? 1 : 0, end);
  return content.replace(/\r\n?/g, "\n").replace(/\u00a0/g, " ");
}

/** Where the numbers start, past any title. Gives -1 if the text does not open like a game. */
function headerOffset(text: string): number {
  const opening = text.slice(0, OPENING);
  if (NUMBER_FIRST.test(opening.trimStart())) return 0;
  const offset = opening.search(HEADER);
  const title = opening.slice(0, offset);
  return /^\w+:\s*[|>]?[-+]?$/m.test(title) ? -1 : offset;
}

/** Tells a Scott Adams game, even a damaged one, from a world in YAML. */
export const looksLikeScott = (text: string): boolean =>
  headerOffset(cleaned(text.slice(0, OPENING))) !== -1;

function parseFrom(text: string, offset: number): Parsed<ScottTables> {
  const scanner = createScanner(text, offset);
  const tables = readTables(scanner);
  const problem = scanner.problem();
  return problem ? err(problem) : ok(tables);
}

/** Reads a `.dat` or `.sao` file. */
export function parseScott(source: string): Parsed<ScottTables> {
  if (source.length > LONGEST_FILE) {
    return err(faultIn("", "at most 8 MB", "the file is over 8 MB, too large to be a game"));
  }
  const text = cleaned(source);
  if (text.trim() === "") return err(faultIn("", "a game", "the file is empty"));
  const offset = Math.max(0, headerOffset(text));
  const parsed = parseFrom(text, offset);
  const isCut = !parsed.ok && parsed.error.found === "";
  // What was taken for a title may be a damaged header, and then the fault is there.
  return parsed.ok || isCut || offset === 0 ? parsed : parseFrom(text, 0);
}
