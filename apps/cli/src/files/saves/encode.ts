import type { Playthrough, Vocabulary } from "@parlor/core";
import { movesIn, type Page, toPagedSave } from "@parlor/games/host";
import { formatSave } from "@parlor/parsers";

const encoded = new WeakMap<object, Buffer>();

function encodeOnce<Part>(part: Part, format: (part: Part) => string): Buffer {
  if (typeof part !== "object" || part === null) return Buffer.from(format(part));
  const bytes = encoded.get(part) ?? Buffer.from(format(part));
  encoded.set(part, bytes);
  return bytes;
}

const formatPage = (page: Page): string =>
  movesIn(page)
    .map((move) => `    ${JSON.stringify(move)},\n`)
    .join("");

let joined: { readonly last: Page | undefined; readonly bytes: Buffer } | undefined;

/** As one piece, since each piece is a call to the system. */
function encodePages(pages: readonly Page[]): Buffer {
  const last = pages.at(-1);
  if (!joined || joined.last !== last)
    joined = { last, bytes: Buffer.concat(pages.map((page) => encodeOnce(page, formatPage))) };
  return joined.bytes;
}

/**
 * The bytes of `formatSave`, in pieces. What can be large and seldom changes is encoded only once:
 * the options, the pages of earlier moves and the dialogue.
 */
export function encodeSave<T extends Vocabulary>(playthrough: Playthrough<T>): Buffer[] {
  const { pages, rest } = toPagedSave(playthrough);
  const { options, dialogue } = rest;
  const hasDialogue = dialogue !== undefined;
  let text = formatSave({ ...rest, options: null, dialogue: hasDialogue ? null : undefined });
  const pieces: Buffer[] = [];

  function fillIn(field: string, placeholder: string, bytes: Buffer): void {
    const end = text.indexOf(`\n  ${field}`) + `\n  ${field}`.length;
    pieces.push(Buffer.from(text.slice(0, end)), bytes);
    text = text.slice(end + placeholder.length);
  }

  fillIn('"options": ', "null", encodeOnce(options, JSON.stringify));
  if (pages.length > 0) fillIn('"moves": [\n', "", encodePages(pages));
  if (hasDialogue) fillIn('"dialogue": ', "null", encodeOnce(dialogue, JSON.stringify));
  return [...pieces, Buffer.from(text)];
}
