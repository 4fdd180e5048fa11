import { Bidder, type Meaning, SAYC } from "@parlor/bots/bridge";
import { describeMeaning } from "@parlor/bots/bridge/internal";
import type { Auction, Call, Vulnerability } from "@parlor/core/bridge";
import type { Note, RecordedAuction, RecordedCall } from "@parlor/parsers/bridge/internal";

/** Enough of a board to read its auction by. A `BoardView` will do. */
export interface Bidding {
  readonly auction: Auction;
  readonly vulnerable: Vulnerability;
}

let bidder: Bidder | undefined;

/** One reader for the whole table, since it keeps the turns that it has worked out. */
function reader(): Bidder {
  bidder ??= new Bidder(SAYC);
  return bidder;
}

/** What each call so far tells the table. It depends on the auction alone, never on a hand. */
export const meaningsOf = ({ auction, vulnerable }: Bidding): readonly Meaning[] =>
  reader().explain(auction, vulnerable);

/** What a call would mean if it were made now. */
export const meaningIfCalled = ({ auction, vulnerable }: Bidding, call: Call): Meaning =>
  reader().turnAt(auction, vulnerable).meaningOf(call);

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
