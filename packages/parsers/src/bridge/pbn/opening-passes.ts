import { isBid, leftOf, type Seat, seatAfter } from "@parlor/core/bridge";
import { seatsFrom } from "@parlor/core/bridge/internal";
import { START } from "../../problem.ts";
import { SEAT_NAMES } from "../names.ts";
import { finding, type RecordedAuction, type RecordedCall } from "../record.ts";
import { contractBid } from "../replay.ts";
import { parseSeat } from "../spelling.ts";
import type { TagSheet } from "./tag-sheet.ts";

const placesBetween = (from: Seat, to: Seat): number => seatsFrom(from).indexOf(to);

/** The opener by the Declarer tag, if the opening lead bears that tag out. */
function openerByDeclarer({ fields, sections }: TagSheet, auction: RecordedAuction): Seat | null {
  const declarer = parseSeat(fields.get("Declarer")?.value ?? "");
  const leader = parseSeat(sections.get("Play")?.pair.value ?? "");
  if (!declarer.ok || !leader.ok || leader.value !== leftOf(declarer.value)) return null;
  const bid = contractBid({ auction });
  return bid && bid !== "Pass"
    ? seatAfter(auction.dealer, placesBetween(bid.declarer, declarer.value))
    : null;
}

/** Some archives begin with the first bid, and leave out the passes before it. */
export function withOpeningPasses(
  sheet: TagSheet,
  auction: RecordedAuction,
  dealer: Seat | null,
): RecordedAuction {
  const opening = auction.calls[0]?.call;
  if (!dealer || !opening || !isBid(opening)) return auction;
  const opener =
    auction.dealer === dealer ? (openerByDeclarer(sheet, auction) ?? dealer) : auction.dealer;
  if (opener === dealer) return auction;

  const evidence = auction.dealer === dealer ? "by Declarer and the lead " : "";
  const message = `${SEAT_NAMES[dealer]} is the dealer, but ${evidence}${SEAT_NAMES[opener]} made the first call; the seats before were taken to pass`;
  sheet.findings.push(finding("contradiction", sheet.places.get("Auction") ?? START, message));
  const passes = Array<RecordedCall>(placesBetween(dealer, opener)).fill({ call: "P" });
  return { ...auction, dealer, calls: [...passes, ...auction.calls] };
}
