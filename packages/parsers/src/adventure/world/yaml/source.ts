import { WORLD_KEYS } from "../keys.ts";

/** Whether the text takes more than so many bytes as UTF-8. */
export function isLongerThan(text: string, limit: number): boolean {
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
export function markBeyond(text: string, limit: number): number | null {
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
export function cleanSource(source: string): string {
  const text = source.replace(/^\uFEFF+/, "").replace(/\r\n?/g, "\n");
  if (!text.includes("\u00a0")) return withoutWrapping(text);
  const soften = (gap: string): string => gap.replaceAll("\u00a0", " ");
  return withoutWrapping(text.replace(/(?:^|[-:,[{])[ \u00a0]+/gm, soften));
}
