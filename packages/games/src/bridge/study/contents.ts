import { type BoardRecord, factsOf, formatDeal } from "@parlor/parsers/bridge";
import { counted } from "../../text/passage.ts";
import { showPlayed } from "./wording.ts";

/** A record without hands is of the board that has its number, if there is one. */
function countBoards(records: readonly BoardRecord[]): number {
  const dealtNumbers = new Set(records.filter(({ deal }) => deal).map(({ board }) => board));
  const keys = records.flatMap(({ board, deal }, at) => {
    if (deal) return `${board} ${formatDeal(deal)}`;
    if (!board) return at;
    return dealtNumbers.has(board) ? [] : board;
  });
  return new Set<string | number>(keys).size;
}

/** `10 boards`, or `10 boards and 299 results` where a file has a board once for each table. */
export function describeContents(records: readonly BoardRecord[]): string {
  const boards = countBoards(records);
  const inAll = counted(boards, "board");
  if (boards === records.length) return inAll;
  return records.every((record) => showPlayed(record, factsOf(record)))
    ? `${inAll} and ${counted(records.length, "result")}`
    : `${inAll} in ${counted(records.length, "record")}`;
}
