import { JsonReader, looksLikeJson } from "./json/reader.ts";
import { LinReader } from "./lin/reader.ts";
import { hasLink, leadsWithLink } from "./links/find.ts";
import { ListReader, looksLikeDeal } from "./list-reader.ts";
import { DlmReader, looksLikeDlm } from "./machine/dlm.ts";
import { looksLikeMachineRecords, MachineReader } from "./machine/reader.ts";
import { PbnReader } from "./pbn/reader.ts";
import { isEmbedded } from "./pbn/scanning/embedding.ts";
import { looksLikePrintout, PrintoutReader } from "./printout-reader.ts";
import type { TextReader } from "./record/record.ts";

/** Enough of a file to tell whether it is double-spaced. */
export const HEAD_LENGTH = 4096;

const PBN_LINE = /^\s*(?:%\s*PBN|\[\s*[a-z]\w*\s*["“]|\[\s*(?:event|board|deal|dealer)\b)/i;
const LIN_LINE = /(?:^|\|)\s*(?:md|pn|qx|vg|st|mb|ah|rs)\s*\|/i;

/** Blank lines part games, but never every one of a deal's tags from the next. */
function isDoubleSpaced(head: string): boolean {
  const hasAdjacentLines = /\S[ \t]*\n[ \t]*\S/.test(head);
  const tags = head.match(/^[ \t]*\[\w+/gm) ?? [];
  return !hasAdjacentLines && new Set(tags.slice(0, 3)).size === 3;
}

/**
 * The reader for a file that begins so, if there is one. A tag is the surest sign, since PBN's
 * comments may quote a link, a deal or some LIN.
 */
export function readerFor(head: string): TextReader | null {
  const pbn = (): TextReader =>
    new PbnReader(isDoubleSpaced(head.slice(0, HEAD_LENGTH)), isEmbedded(head));
  if (isEmbedded(head)) return pbn();
  const lines = head
    .replace(/^[ \t]*\{[^}[]*/gm, "{")
    .split("\n")
    .map((line) => line.trim());
  const isComment = (line: string): boolean => /^[{;%]/.test(line);
  const isLinkOrLin = (line: string): boolean => leadsWithLink(line) || LIN_LINE.test(line);
  const first = lines.find(
    (line) => PBN_LINE.test(line) || (!isComment(line) && isLinkOrLin(line)),
  );
  if (first !== undefined) {
    const isTag = PBN_LINE.test(first) && !leadsWithLink(first);
    if (isTag || lines.some((line) => /^\s*\[Deal\s+"/i.test(line))) return pbn();
    return leadsWithLink(first) ? new ListReader() : new LinReader();
  }
  if (looksLikeJson(head)) return new JsonReader();
  if (looksLikeDlm(head)) return new DlmReader();
  if (looksLikeMachineRecords(head)) return new MachineReader(head);
  if (looksLikePrintout(lines)) return new PrintoutReader();
  return lines.some(looksLikeDeal) || hasLink(head) ? new ListReader() : null;
}
