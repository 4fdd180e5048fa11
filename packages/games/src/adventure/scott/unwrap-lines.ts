/** A shorter line was ended on purpose, unless the next plainly carries its sentence on. */
const FULL_LINE = 28;

/** Pictures, tables and indented verse keep their lines. */
const isProse = (line: string): boolean =>
  /^[`"'(*]?[\p{L}\p{N}]/u.test(line) && !/ {3}|\t/.test(line);

function runsOn(line: string, next: string): boolean {
  if (!isProse(line) || !isProse(next)) return false;
  if (/^\p{Ll}/u.test(next)) return true;
  const isShouted = line === line.toUpperCase();
  const openEnd = isShouted ? /[\p{L},]$/u : /(?: \p{Ll}+|,)$/u;
  return line.length >= FULL_LINE && openEnd.test(line);
}

/** Joins the lines that a classic broke in mid-sentence to fit its own screen. */
export function unwrapLines(text: string): string {
  const lines = text.split("\n");
  const jointBefore = (at: number): string =>
    runsOn(lines[at - 1] ?? "", lines[at] ?? "") ? " " : "\n";
  return lines.map((line, at) => (at === 0 ? line : jointBefore(at) + line)).join("");
}
