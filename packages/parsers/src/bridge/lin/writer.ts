import { SEAT_NAMES } from "@parlor/core/bridge/internal";
import type { BoardWriter } from "../formats.ts";
import { type BoardRecord, tagValue } from "../record/record.ts";
import { CARRY_OVER_TAGS, SCORINGS } from "./match.ts";
import { formatLinTable, type LinTable, linItem } from "./write-table.ts";

/** A header lists its boards' results, so they wait for it; but only this many, to keep streaming. */
const MOST_BOARDS_TO_A_HEADER = 128;

const MATCH_TAGS = [
  "Event",
  "Stage",
  "Scoring",
  "HomeTeam",
  CARRY_OVER_TAGS.home,
  "VisitTeam",
  CARRY_OVER_TAGS.visit,
];
/** The score follows from the rest. */
const KEPT_TAGS = new Set([...Object.values(SEAT_NAMES), "Score"]);

interface Waiting {
  readonly table: LinTable;
  readonly number: number | null;
  readonly isClosed: boolean;
  readonly isInMatch: boolean;
}

export function noteLosses(
  losses: Set<string>,
  record: BoardRecord,
  table: LinTable,
  isInMatch: boolean,
): void {
  for (const { name, value } of record.tags) {
    const isKept =
      KEPT_TAGS.has(name) || (isInMatch && (name === "Room" || MATCH_TAGS.includes(name)));
    if (!isKept && !["", "?"].includes(value.trim())) losses.add(name);
  }
  for (const loss of table.losses) losses.add(loss);
}

/** Writes a board to a line, under a vugraph header where there are teams or rooms. */
export class LinWriter implements BoardWriter {
  readonly losses: Set<string> = new Set();
  #waiting: Waiting[] = [];
  #match: readonly string[] = [];
  #count = 0;
  #hasWrittenHeader = false;

  push(record: BoardRecord): string {
    const table = formatLinTable(record);
    const number = /^\d{1,9}$/.test(record.board ?? "") ? Number(record.board) : null;
    const room = tagValue(record, "Room");
    const isInMatch = number !== null && (room !== null || tagValue(record, "HomeTeam") !== null);
    const next = { table, number, isClosed: /^c/i.test(room ?? ""), isInMatch };
    const match = MATCH_TAGS.map((name) => linItem(tagValue(record, name)));
    noteLosses(this.losses, record, table, isInMatch);

    this.#count += 1;
    const isSameMatch = match.every((value, place) => value === this.#match[place]);
    const text = isSameMatch && this.#hasRoomFor(next) ? "" : this.#flush();
    this.#match = match;
    this.#waiting.push(next);
    return text;
  }

  end(): string {
    return this.#flush();
  }

  #hasRoomFor({ number, isClosed }: Waiting): boolean {
    const first = this.#waiting[0]?.number ?? null;
    if (number === null || first === null || Math.abs(number - first) >= MOST_BOARDS_TO_A_HEADER)
      return false;
    return !this.#waiting.some((other) => other.number === number && other.isClosed === isClosed);
  }

  #flush(): string {
    const waiting = this.#waiting.splice(0);
    if (waiting.length === 0) return "";
    // A header holds until the next, so after one, every run of boards needs its own.
    this.#hasWrittenHeader ||= waiting.some(
      ({ number, isInMatch, table }) => isInMatch || (table.needsResult && number !== null),
    );
    const lines = waiting.map(({ table, number, isClosed }) => {
      if (number === null) return table.opening + table.pairs;
      const isAlone = this.#count === 1 && !this.#hasWrittenHeader;
      // A header lists contracts, but not an ending's trumps.
      const opening = table.needsResult ? "" : table.opening;
      return (isAlone ? "" : `qx|${isClosed ? "c" : "o"}${number}|`) + opening + table.pairs;
    });
    return `${[...(this.#hasWrittenHeader ? this.#header(waiting) : []), ...lines].join("\n")}\n`;
  }

  #header(waiting: readonly Waiting[]): string[] {
    const [event, stage, scoring = "", home, homeCarry, visit, visitCarry] = this.#match;
    const numbers = waiting.map(({ number }) => number ?? 1);
    const [first, last] = [Math.min(...numbers), Math.max(...numbers)];
    const results = Array<string>(2 * (last - first + 1)).fill("");
    for (const { number, isClosed, table } of waiting) {
      if (number !== null) results[2 * (number - first) + Number(isClosed)] = table.result;
    }
    const stated = Object.keys(SCORINGS).find((letter) =>
      scoring.toUpperCase().startsWith(SCORINGS[letter] ?? ""),
    );
    const letter = stated ?? (waiting.some(({ isInMatch }) => isInMatch) ? "I" : "");
    const fields = [
      event,
      stage,
      letter,
      first,
      last,
      home,
      homeCarry || 0,
      visit,
      visitCarry || 0,
    ];
    return [`vg|${fields.join(",")}|`, `rs|${results.join(",")}|`];
  }
}
