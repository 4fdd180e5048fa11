/** Where a cursor stands in a world. The text is half-written, so this goes by its look alone. */
export interface Spot {
  /** The keys that lead there. Lists are passed over, as a list and its one item mean the same. */
  readonly path: readonly string[];
  /** What has been typed of the key or value. */
  readonly stem: string;
  /** It follows a key on the same line, so it cannot be a key itself. */
  readonly isValue: boolean;
}

const MARGIN = /^[ -]*/;
const KEYED = /^[ -]*([^\s:#][^:#]*):(?: |$)/;
const NAMING = ["rooms", "things", "counters", "timers", "points", "endings"];

const depthOf = (line: string): number => MARGIN.exec(line)?.[0].length ?? 0;

function keysAbove(lines: readonly string[], depth: number): string[] {
  const path: string[] = [];
  let within = depth;
  for (const line of lines.toReversed()) {
    const key = depthOf(line) < within ? KEYED.exec(line)?.[1] : undefined;
    if (key === undefined) continue;
    path.unshift(key);
    within = depthOf(line);
  }
  return path;
}

export function spotAfter(before: string): Spot {
  const lines = before.split("\n");
  const line = lines.pop() ?? "";
  const brackets: { key: string | null; isList: boolean }[] = [];
  let key: string | null = null;
  let stem = "";
  for (const piece of line.replace(MARGIN, "").split(/(: |[{}[\],])/)) {
    if (piece === ": ") key = stem.trim();
    else if (piece === "{" || piece === "[") brackets.push({ key, isList: piece === "[" });
    else if (piece === "}" || piece === "]") brackets.pop();
    if (/^[{}[\]]$/.test(piece) || (piece === "," && brackets.length > 0)) key = null;
    stem = piece.trimStart();
  }
  const inline = [...brackets.map((bracket) => bracket.key), key].filter((one) => one !== null);
  const isValue = key !== null || (brackets.at(-1)?.isList ?? false);
  return { path: [...keysAbove(lines, depthOf(line)), ...inline], stem, isValue };
}

/** Each name that the world declares, with the heading that it is under. */
export function namesIn(text: string): Map<string, string> {
  const names = new Map<string, string>();
  for (const section of text.split(/\n(?=\w)/)) {
    const heading = section.slice(0, section.indexOf(":"));
    const body = section.slice(heading.length + 1).replace(/#.*/g, "");
    if (heading === "flags") {
      for (const flag of body.split(/[\n,[\]]/))
        names.set(flag.replace(MARGIN, "").trim(), heading);
    }
    const entries = NAMING.includes(heading)
      ? body.split("\n").filter((one) => KEYED.test(one))
      : [];
    const depth = depthOf(entries[0] ?? "");
    for (const entry of entries) {
      if (depthOf(entry) === depth) names.set(KEYED.exec(entry)?.[1] ?? "", heading);
    }
  }
  names.delete("");
  return names;
}
