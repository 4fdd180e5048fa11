import { err, ok } from "@parlor/core";
import { type Auction, isAuctionOver, makeCall, nextToCall, type Seat } from "@parlor/core/bridge";
import { SEAT_NAMES } from "@parlor/core/bridge/internal";
import { faultIn, type Parsed } from "../../problem.ts";
import { explainRefusal } from "./names.ts";
import { parseCall, plainly } from "./spelling.ts";

/** The auction as it would end if nobody did anything but pass. */
export const passedOut = (auction: Auction): Auction =>
  isAuctionOver(auction) ? auction : passedOut({ ...auction, calls: [...auction.calls, "P"] });

/**
 * Reads every call from the dealer's on, as in `1NT P 3NT AP` or `1♠-(X)-2♠-pass`. The auction must
 * be legal, and need not be over.
 */
export function parseAuction(text: string, dealer: Seat): Parsed<Auction> {
  const words = plainly(text)
    .replace(/\bALL\s*PASS\b/g, "AP")
    .replace(/\b([1-7])\s+(?=[NSHDC])/g, "$1")
    .split(/[\s,;:()!*-]+/)
    .filter(Boolean);
  let auction: Auction = { dealer, calls: [] };
  for (const word of words) {
    if (word === "AP") {
      auction = passedOut(auction);
      continue;
    }
    const call = parseCall(word);
    if (!call.ok) return call;
    const next = makeCall(auction, call.value);
    if (!next.ok) {
      const which = `call ${auction.calls.length + 1}, ${SEAT_NAMES[nextToCall(auction)]}'s ${call.value === "P" ? "pass" : call.value}`;
      return err(
        faultIn(word, "a legal call", `${which}, is illegal: ${explainRefusal(next.error)}`),
      );
    }
    auction = next.value;
  }
  return ok(auction);
}
