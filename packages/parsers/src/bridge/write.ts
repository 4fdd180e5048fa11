import type { BoardFormat, BoardWriter } from "./formats.ts";
import { formatLinTable } from "./lin/write-table.ts";
import { LinWriter, noteLosses } from "./lin/writer.ts";
import { formatHandviewerUrl } from "./links/write.ts";
import { MachineWriter } from "./machine/writer.ts";
import { formatPbnGame, PBN_HEADER } from "./pbn/write.ts";
import { factsOf, toBoardJson } from "./record/facts.ts";
import type { BoardRecord } from "./record/record.ts";

/** For more boards than should be held at once, or to learn what a format leaves out. */
export function createBoardWriter(format: BoardFormat): BoardWriter {
  if (format === "lin") return new LinWriter();
  if (format !== "pbn" && format !== "url" && format !== "json") return new MachineWriter(format);
  const losses = new Set<string>();
  let separator = PBN_HEADER;

  function push(record: BoardRecord): string {
    if (format === "json") {
      if (factsOf(record).play.some(({ leader }) => !leader))
        losses.add("cards whose order of play is unknown");
      return `${JSON.stringify(toBoardJson(record))}\n`;
    }
    if (format === "url") {
      noteLosses(losses, record, formatLinTable(record), false);
      return `${formatHandviewerUrl(record)}\n`;
    }
    const text = separator + formatPbnGame(record);
    separator = "\r\n";
    return text;
  }

  return { push, end: () => "", losses };
}

/** A whole file. What the format has no place for is dropped; `createBoardWriter` lists it. */
export function formatBoards(records: Iterable<BoardRecord>, format: BoardFormat): string {
  const writer = createBoardWriter(format);
  return Array.from(records, (record) => writer.push(record)).join("") + writer.end();
}
