import type { Trail } from "@parlor/core/trail";
import type { Beat } from "../beat.ts";
import { formatDay, formatNumber } from "./figures.ts";
import { narrate } from "./narration.ts";
import { lastLandmark } from "./route.ts";

export const QUIET_FORTNIGHT = "Two weeks go by with nothing but dust and wagon ruts.";

/** One fortnight. The latest has no lines until something has happened in it. */
export interface JournalEntry {
  readonly day: string;
  readonly place: string;
  readonly lines: readonly string[];
}

export function placeAt(miles: number): string {
  const { mile, name } = lastLandmark(miles);
  return `mile ${formatNumber(miles)}, ${miles > mile ? "past" : "at"} ${name}`;
}

export function journalOf(beats: readonly Beat<Trail>[]): JournalEntry[] {
  const entries: { day: string; place: string; lines: string[] }[] = [];
  for (const { events, view } of beats) {
    for (const event of events) {
      const entry = entries.at(-1);
      if (event.kind === "date") {
        if (entry?.lines.length === 0) entry.lines.push(QUIET_FORTNIGHT);
        entries.push({ day: formatDay(event.date), place: placeAt(view.reportedMiles), lines: [] });
      } else if (event.kind === "arrived") {
        entry?.lines.push("The wagon rolls into Oregon City.");
      } else if (!["status", "kin_remark", "condolences"].includes(event.kind)) {
        entry?.lines.push(...narrate(event, view).map(({ text }) => text));
      }
    }
  }
  return entries;
}
