import { err, ok, type Result } from "../engine/index.ts";
import { BIDS, type Bid, CALLS, type Call, isBid, levelOf, outranks, strainOf } from "./call.ts";
import type { Contract, Doubling } from "./contract.ts";
import { type Seat, seatAfter, sideOf } from "./seat.ts";

/** The calls so far, whether or not the bidding is over. */
export interface Auction {
  readonly dealer: Seat;
  /** In order, from the dealer's. */
  readonly calls: readonly Call[];
}

/** Why a call is not allowed (Laws 18 and 19). `standing` is the bid that had to be beaten. */
export type CallRefusal =
  | { readonly kind: "auctionOver" }
  | { readonly kind: "insufficient"; readonly bid: Bid; readonly standing: Bid }
  | { readonly kind: "nothingToDouble" }
  | { readonly kind: "doublingOwnSide" }
  | { readonly kind: "alreadyDoubled"; readonly doubling: "X" | "XX" }
  | { readonly kind: "nothingToRedouble" };

/** The last bid made, and what has happened to it since. */
interface StandingBid {
  readonly bid: Bid;
  readonly bidder: Seat;
  readonly doubling: Doubling;
}

/** An auction in which nobody has called yet. */
export const openAuction = (dealer: Seat): Auction => ({ dealer, calls: [] });

/** Whose turn it is. It still names a seat once the auction is over. */
export const nextToCall = ({ dealer, calls }: Auction): Seat => seatAfter(dealer, calls.length);

/** Three passes end it, once everyone has had a turn. */
export const isAuctionOver = ({ calls }: Auction): boolean =>
  calls.length >= 4 && calls.slice(-3).every((call) => call === "P");

function standingBid({ dealer, calls }: Auction): StandingBid | null {
  let doubling: Doubling = "";
  for (let place = calls.length - 1; place >= 0; place--) {
    const call = calls[place] ?? "P";
    if (isBid(call)) return { bid: call, bidder: seatAfter(dealer, place), doubling };
    if (call !== "P") doubling ||= call;
  }
  return null;
}

/** Why the next player may not make this call, or `null` if they may. */
export function refusalOfCall(auction: Auction, call: Call): CallRefusal | null {
  if (isAuctionOver(auction)) return { kind: "auctionOver" };
  if (call === "P") return null;
  const standing = standingBid(auction);
  if (isBid(call)) {
    const isSufficient = !standing || outranks(call, standing.bid);
    return isSufficient ? null : { kind: "insufficient", bid: call, standing: standing.bid };
  }
  if (!standing) return { kind: call === "X" ? "nothingToDouble" : "nothingToRedouble" };

  const { bidder, doubling } = standing;
  const isOurs = sideOf(bidder) === sideOf(nextToCall(auction));
  if (doubling === "XX") return { kind: "alreadyDoubled", doubling };
  if (call === "XX") return isOurs && doubling === "X" ? null : { kind: "nothingToRedouble" };
  if (isOurs) return { kind: "doublingOwnSide" };
  return doubling === "X" ? { kind: "alreadyDoubled", doubling } : null;
}

/** In the order of `CALLS`. There are none once the auction is over. */
export function legalCalls(auction: Auction): Call[] {
  if (isAuctionOver(auction)) return [];
  const standing = standingBid(auction);
  const sufficient = standing ? BIDS.slice(BIDS.indexOf(standing.bid) + 1) : BIDS;
  const doubles = (["X", "XX"] as const).filter((call) => !refusalOfCall(auction, call));
  return ["P", ...doubles, ...sufficient];
}

/** The auction after a call by whoever is next. A string that is no call at all throws. */
export function makeCall(auction: Auction, call: Call): Result<Auction, CallRefusal> {
  if (!CALLS.includes(call))
    throw new TypeError(`${call} is not a call; parseCall reads other spellings`);
  const refusal = refusalOfCall(auction, call);
  return refusal ? err(refusal) : ok({ dealer: auction.dealer, calls: [...auction.calls, call] });
}

/** `"Pass"` when the board is passed out, and `null` while the auction goes on. */
export function contractOf(auction: Auction): Contract | "Pass" | null {
  if (!isAuctionOver(auction)) return null;
  const standing = standingBid(auction);
  if (!standing) return "Pass";

  const { dealer, calls } = auction;
  const strain = strainOf(standing.bid);
  // Whichever of the side first named the strain declares.
  const firstNamed = calls.findIndex(
    (call, place) =>
      isBid(call) &&
      strainOf(call) === strain &&
      sideOf(seatAfter(dealer, place)) === sideOf(standing.bidder),
  );
  return {
    level: levelOf(standing.bid),
    strain,
    doubling: standing.doubling,
    declarer: seatAfter(dealer, firstNamed),
  };
}
