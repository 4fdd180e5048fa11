import { Bidder, type Meaning, SAYC } from "@parlor/bots/bridge";
import type { Auction, Call, Vulnerability } from "@parlor/core/bridge";

export { describeMeaning, nameMeaning } from "@parlor/bots/bridge/internal";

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
