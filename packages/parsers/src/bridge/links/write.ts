import { formatLinTable } from "../lin/write-table.ts";
import type { BoardRecord } from "../record/record.ts";

const HANDVIEWER = "https://www.bridgebase.com/tools/handviewer.html";

/** A link that shows the board in BBO's handviewer. */
export function formatHandviewerUrl(record: BoardRecord): string {
  const { opening, pairs } = formatLinTable(record);
  // Half of a surrogate pair cannot be encoded.
  const lin = (opening + pairs).replace(/\p{Surrogate}/gu, "\uFFFD");
  return `${HANDVIEWER}?lin=${encodeURIComponent(lin)}`;
}
