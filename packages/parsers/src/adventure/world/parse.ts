import { err, ok, type Result } from "@parlor/core";
import type { World } from "@parlor/core/adventure";
import { faultIn, type Problem } from "../../problem.ts";
import { compile } from "./compile.ts";
import { Diagnostics } from "./diagnostics.ts";
import { WORLD_KEYS } from "./keys.ts";
import { readYaml } from "./yaml/read-yaml.ts";

export const MAX_WORLD_BYTES: number = 8 * 1024 * 1024;

const MOST_MARKS = 500_000;
const TOO_MANY_MARKS =
  "a world can have at most 500,000 lines, commas, brackets and list items in all";

/** Compiles a world's YAML into tables, or lists its mistakes in the order of the file. */
export function parseWorld(source: string): Result<World, readonly Problem[]> {
  if (isLongerThan(source, MAX_WORLD_BYTES)) {
    return err([faultIn("", "at most 8 MB", "a world can be at most 8 MB, and this is larger")]);
  }
  const report = new Diagnostics(cleanSource(source));
  const excess = markBeyond(report.source, MOST_MARKS);
  if (excess !== null) {
    report.add({ at: excess, end: excess }, "a smaller world", TOO_MANY_MARKS);
    return err(report.problems());
  }
  const root = readYaml(report);
  const world = root && compile(root, report);
  return world && report.isClean ? ok(world) : err(report.problems());
}

/** Whether the text takes more than so many bytes as UTF-8. */
function isLongerThan(text: string, limit: number): boolean {
  if (text.length > limit) return true;
  if (text.length * 3 <= limit) return false;
  let bytes = text.length;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    const isHalfOfPair = unit >= 0xd800 && unit < 0xe000;
    if (unit >= 0x80) bytes += unit < 0x800 || isHalfOfPair ? 1 : 2;
  }
  return bytes > limit;
}

/** Each can begin a value, a name or a piece of text, and those are what cost time and memory. */
const MARK = /[\n,[{]|[-?][ \t]/g;

/** The offset of the first mark past so many; `null` if there are no more than that. */
function markBeyond(text: string, limit: number): number | null {
  let count = 0;
  for (const { index } of text.matchAll(MARK)) {
    if (++count > limit) return index;
  }
  return null;
}

const FENCE = /^(?:```|~~~)/m;
const KEYS = WORLD_KEYS.join("|");
const FIRST_KEY = new RegExp(`^[ \\t]*["']?(?:${KEYS})["']?[ \\t]*:`, "im");
/** What may be the damaged beginning of the data, and so must not pass for a title. */
const DATA = new RegExp(`^(?:[ \\t]*(?:[[{]|[\\w-]+:)|(?:${KEYS})\\b|%)`, "m");

const blanked = (text: string): string => text.replace(/[^\n]+/g, "");

/** Blanks a title above the data, or all that is outside a code fence. */
function withoutWrapping(text: string): string {
  const firstKey = text.search(FIRST_KEY);
  if (firstKey < 0) return text;
  const above = text.slice(0, firstKey);
  const fence = above.search(FENCE);
  if (fence < 0) {
    const data = above.search(DATA);
    const start = data < 0 ? firstKey : data;
    return blanked(text.slice(0, start)) + text.slice(start);
  }
  const start = text.indexOf("\n", fence);
  const inside = text.slice(start);
  const end = inside.search(FENCE);
  return blanked(text.slice(0, start)) + (end < 0 ? inside : inside.slice(0, end));
}

/** Takes away the accidents of saving and pasting. Lines and columns stay as they were. */
function cleanSource(source: string): string {
  const text = source.replace(/^\uFEFF+/, "").replace(/\r\n?/g, "\n");
  if (!text.includes("\u00a0")) return withoutWrapping(text);
  const soften = (gap: string): string => gap.replaceAll("\u00a0", " ");
  return withoutWrapping(text.replace(/(?:^|[-:,[{])[ \u00a0]+/gm, soften));
}
