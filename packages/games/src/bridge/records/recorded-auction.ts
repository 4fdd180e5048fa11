import type { Meaning } from "@parlor/bots/bridge";
import type { Auction } from "@parlor/core/bridge";
import type { Note, RecordedAuction, RecordedCall } from "@parlor/parsers/bridge/internal";
import { describeMeaning } from "../robots/meanings.ts";

/** An artificial call gets its meaning as a note. Calls on record `earlier` stay as they were. */
export function recordedAuction(
  auction: Auction,
  meanings: readonly Meaning[],
  earlier: RecordedAuction | null = null,
): RecordedAuction {
  const notes: Note[] = [...(earlier?.notes ?? [])];
  const calls = auction.calls.map((call, at): RecordedCall => {
    const [recorded, meaning] = [earlier?.calls[at], meanings[at]];
    if (recorded) return recorded;
    if (!meaning?.isArtificial) return { call };
    const number = 1 + notes.reduce((highest, note) => Math.max(highest, note.number), 0);
    notes.push({ number, text: describeMeaning(meaning) });
    return { call, note: number };
  });
  return { dealer: auction.dealer, calls, notes, isAwaiting: false };
}
