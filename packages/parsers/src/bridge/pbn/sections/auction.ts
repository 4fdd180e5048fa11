import { isAuctionOver, type Seat, seatAfter } from "@parlor/core/bridge";
import { quote } from "../../../problem.ts";
import { parseCall } from "../../notation/spelling.ts";
import {
  finding,
  mended,
  type Note,
  type RecordedAuction,
  type RecordedCall,
} from "../../record/record.ts";
import { plainAuction } from "../../record/replay.ts";
import { addComments, type TagSheet } from "../tag-sheet.ts";
import { type Entry, isDash, isSign } from "./entries.ts";
import { standsBesideWholeRow, unreadText } from "./odd-entries.ts";

export const ALL_PASS: RegExp = /^(AP|ALLPASS)$/i;

const isCall = ({ text }: Entry): boolean =>
  parseCall(text).ok || ALL_PASS.test(text) || text.toUpperCase() === "^S";

/**
 * `firstColumn` is the seat that the tag names. Dashes pad the columns before the dealer.
 *
 * An odd word may stand for a call, and then to skip it would give later calls to the wrong seats.
 * So the auction stops there, unless its rows or the tags (`isBorneOut`) show that it is whole.
 */
export function readAuction(
  sheet: TagSheet,
  firstColumn: Seat,
  entries: readonly Entry[],
  notes: readonly Note[],
  isBorneOut: (auction: RecordedAuction) => boolean,
): RecordedAuction {
  const padding = Math.max(
    0,
    entries.findIndex(({ text }) => !isDash(text)),
  );
  const end = entries.findLastIndex(({ text }) => !isSign(text) && !isDash(text)) + 1;
  const written = entries.slice(padding, end);
  const isAwaiting = entries.slice(end).some(({ text }) => text === "+");
  const auctionOf = (some: readonly Entry[]): RecordedAuction => ({
    dealer: seatAfter(firstColumn, padding),
    calls: callsIn(some),
    notes,
    isAwaiting,
  });
  const whole = auctionOf(written);
  if (written.every(isCall)) return whole;

  const isStray = standsBesideWholeRow(entries, (entry) => isCall(entry) || isDash(entry.text));
  const doubt = isBorneOut(whole)
    ? -1
    : written.findIndex((entry) => !isCall(entry) && !isStray(entry));
  const before = doubt < 0 ? written : written.slice(0, doubt);
  const auction = auctionOf(before);
  const strays = before.filter((entry) => !isCall(entry));
  const { findings } = sheet;
  for (const { text, remarks } of strays)
    findings.push(
      mended(remarks.place, `in Auction, ${quote(text)} is no call, and was passed over`),
    );
  const rest = written.slice(before.length);
  if (rest[0]) {
    const isOver = isAuctionOver(plainAuction(auction));
    const outcome = isOver ? "was passed over" : "the auction was read only that far";
    const message = `in Auction, ${quote(rest[0].text)} is no call, and ${outcome}`;
    const { place } = rest[0].remarks;
    findings.push(isOver ? mended(place, message) : finding("contradiction", place, message));
  }
  addComments(sheet, "Auction", [strays, rest].flatMap(unreadText));
  return auction;
}

function callsIn(entries: readonly Entry[]): RecordedCall[] {
  const calls: RecordedCall[] = [];
  for (const { text, marks, isBare, remarks } of entries) {
    const call = parseCall(text);
    if (call.ok && isBare) {
      calls.push({ call: call.value, place: remarks.place });
    } else if (call.ok) {
      calls.push(
        marks.includes("^I")
          ? { call: call.value, isInsufficient: true, ...remarks }
          : { call: call.value, ...remarks },
      );
    } else if (text.toUpperCase() === "^S") {
      calls.push({ call: null, ...remarks });
    } else if (ALL_PASS.test(text)) {
      const passes = passesToFinish(calls);
      for (let pass = 1; pass <= passes; pass++)
        calls.push(pass === passes ? { call: "P", ...remarks } : { call: "P" });
    }
  }
  return calls;
}

function passesToFinish(made: readonly RecordedCall[]): number {
  const calls = made.slice(-4).map(({ call }) => call ?? "P");
  return (
    [0, 1, 2, 3].find((passes) =>
      isAuctionOver({ dealer: "N", calls: [...calls, ...Array<"P">(passes).fill("P")] }),
    ) ?? 4
  );
}
