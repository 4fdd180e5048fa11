import { formatContract } from "../notation/contract.ts";
import { formatDeal } from "../notation/deal.ts";
import { AFTER_GAME, BEFORE_TAGS, type BoardRecord, type Tag } from "../record/record.ts";
import { strainPlayed } from "../record/replay.ts";
import { columnsOf } from "./table.ts";
import { isTableName, MANDATORY_TAGS } from "./tag-names.ts";
import { commentLines, rowText, tagLine } from "./text.ts";
import { auctionLines, playLines } from "./write-sections.ts";

/** The standard's character set has no room for most names, and programs look for this line. */
export const PBN_HEADER = "% PBN 2.1\r\n% EXPORT\r\n%Content-type: text/x-pbn; charset=UTF-8\r\n";

const WIDEST_COLUMN = 100;

const marked = (value: string | number | null, isIrregular = false): string | null =>
  value === null ? null : `${isIrregular ? "^" : ""}${value}`;

function fieldsOf(record: BoardRecord): Readonly<Record<string, string | null>> {
  const { contract, deal, dealer } = record;
  const ifPassedOut = contract === "Pass" ? "" : null;
  return {
    Board: record.board,
    Dealer: dealer,
    Vulnerable: record.vulnerable,
    Deal: deal && formatDeal(deal, dealer ?? "N"),
    Declarer: (record.tricks ? null : ifPassedOut) ?? marked(record.declarer, record.isSwapped),
    Contract: contract && formatContract(contract),
    // Tricks on a passed-out board may show that it is the Contract that is wrong.
    Result: (record.tricks ? null : ifPassedOut) ?? marked(record.tricks, record.isResultAgreed),
  };
}

function sectionLines({ name, value, rows = [] }: Tag): string[] {
  const columns = isTableName(name) ? columnsOf(value) : [];
  return rows.map((row) => {
    const cells = row.map((cell, place) => {
      const { width = 0, isRightAligned = false } = columns[place] ?? {};
      const padded = Math.min(width, WIDEST_COLUMN);
      return isRightAligned ? cell.padStart(padded) : cell.padEnd(padded);
    });
    return rowText(cells).trimEnd().replaceAll("\t", " ");
  });
}

const byName = (a: Tag, b: Tag): number => (a.name < b.name ? -1 : 1);

/** One game in the standard's export form, without the file's header. */
export function formatPbnGame(record: BoardRecord): string {
  const { auction, play, comments } = record;
  const commentsOn = (name: string): string[] => comments.get(name)?.flatMap(commentLines) ?? [];
  const lines = [
    ...record.escapes.map((line) => line.replaceAll("\t", " ")),
    ...commentsOn(BEFORE_TAGS),
  ];

  function add(name: string, value: string, section: readonly string[]): void {
    lines.push(tagLine(name, value));
    for (const line of comments.has(name) ? [...commentsOn(name), ...section] : section)
      lines.push(line);
  }
  const addTag = (tag: Tag): void => add(tag.name, tag.value, tag.rows ? sectionLines(tag) : []);

  const fields = fieldsOf(record);
  const tags = new Map(record.tags.map((tag) => [tag.name, tag]));
  for (const name of MANDATORY_TAGS) {
    const value = fields[name] ?? null;
    addTag(value === null ? (tags.get(name) ?? { name, value: "?" }) : { name, value });
    tags.delete(name);
  }
  const others = [...tags.values()].sort(byName);
  others.filter(({ name }) => !isTableName(name)).forEach(addTag);
  if (auction) add("Auction", auction.dealer, auctionLines(auction));
  else for (const line of commentsOn("Auction")) lines.push(line);
  if (play) add("Play", play.leader, playLines(play, strainPlayed(record)));
  else for (const line of commentsOn("Play")) lines.push(line);
  others.filter(({ name }) => isTableName(name)).forEach(addTag);

  const afterword = commentsOn(AFTER_GAME);
  return `${(afterword.length > 0 ? [...lines, "", ...afterword] : lines).join("\r\n")}\r\n`;
}
