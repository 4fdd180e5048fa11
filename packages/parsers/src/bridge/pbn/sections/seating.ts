import { dealerOf, isBid, leftOf, type Seat, seatAfter } from "@parlor/core/bridge";
import { SEAT_NAMES, seatsFrom } from "@parlor/core/bridge/internal";
import { START } from "../../../problem.ts";
import { finding, type RecordedAuction, type RecordedCall } from "../../record/record.ts";
import { contractBid } from "../../record/replay.ts";
import type { TagSheet } from "../tag-sheet.ts";

/** What a game says, apart from its calls, of who sat behind them. `null` is no evidence. */
export interface Evidence {
  readonly board: string | null;
  readonly dealer: Seat | null;
  readonly declarer: Seat | null;
  /** The holder of the first card played, or failing that the seat in the Play tag. */
  readonly leader: Seat | null;
}

const placesBetween = (from: Seat, to: Seat): number => seatsFrom(from).indexOf(to);

function report(sheet: TagSheet, tag: string, message: string): void {
  sheet.findings.push(finding("contradiction", sheet.places.get(tag) ?? START, message));
}

/** Who made the first call, if the Declarer tag and the lead bear each other out. */
function openerByDeclarer(auction: RecordedAuction, { declarer, leader }: Evidence): Seat | null {
  if (!declarer || leader !== leftOf(declarer)) return null;
  const bid = contractBid({ auction });
  return bid && bid !== "Pass"
    ? seatAfter(auction.dealer, placesBetween(bid.declarer, declarer))
    : null;
}

/** Some archives begin with the first bid, and leave out the passes before it. */
export function seatAuction(
  sheet: TagSheet,
  auction: RecordedAuction,
  evidence: Evidence,
): RecordedAuction {
  const { dealer, board } = evidence;
  const opening = auction.calls[0]?.call;
  if (!dealer || !opening) return auction;
  const byDeclarer = openerByDeclarer(auction, evidence);
  const isTagAtDealer = auction.dealer === dealer;
  if (!isTagAtDealer && byDeclarer === dealer) {
    const message = `Auction names ${SEAT_NAMES[auction.dealer]}, but by Dealer, Declarer and the lead ${SEAT_NAMES[dealer]} called first`;
    report(sheet, "Auction", message);
    return { ...auction, dealer };
  }
  const opener = isTagAtDealer ? (byDeclarer ?? dealer) : auction.dealer;
  // Where the board's number has the opener deal, it is the Dealer tag that is wrong.
  const isOpenerDealer = /^[1-9]\d*$/.test(board ?? "") && dealerOf(Number(board)) === opener;
  if (!isBid(opening) || opener === dealer || (isOpenerDealer && !isTagAtDealer)) return auction;

  const grounds = isTagAtDealer ? "by Declarer and the lead " : "";
  const message = `${SEAT_NAMES[dealer]} is the dealer, but ${grounds}${SEAT_NAMES[opener]} made the first call; the seats before were taken to pass`;
  report(sheet, "Auction", message);
  const passes = Array<RecordedCall>(placesBetween(dealer, opener)).fill({ call: "P" });
  return { ...auction, dealer, calls: [...passes, ...auction.calls] };
}

/** The auction and the lead together outweigh the Declarer tag. */
export function weighDeclarer(
  sheet: TagSheet,
  rightful: Seat | null,
  { declarer, leader }: Evidence,
): Seat | null {
  if (!declarer || !rightful || declarer === rightful || leader !== leftOf(rightful))
    return declarer ?? rightful;
  const message = `Declarer is ${SEAT_NAMES[declarer]}, but by the auction ${SEAT_NAMES[rightful]} declares, and the lead agrees`;
  report(sheet, "Declarer", message);
  return rightful;
}
