import { straightenQuotes } from "../words.ts";

/** What ends a command, or else what only looks as if it might: a quotation, "Mr." or "1.5". */
const BREAKS = /("[^"]*"|\b(?:mrs?|ms|dr|st)\.|\d\.\d)|[.;!?。]|(?:\band\s+)?\bthen\b/giu;

const trimmed = (command: string): string =>
  command
    .replace(/^[\s,]+/, "")
    .replace(/,\s*$/, "")
    .trim();

/** A line's first command, and what follows it. Both are empty if there is no command in it. */
export function splitChain(line: string): readonly [command: string, rest: string] {
  let start = 0;
  for (const found of straightenQuotes(line).matchAll(BREAKS)) {
    if (found[1] !== undefined) continue;
    const command = trimmed(line.slice(start, found.index));
    start = found.index + found[0].length;
    if (command !== "") return [command, line.slice(start).trim()];
  }
  return [trimmed(line.slice(start)), ""];
}
