import { err, ok } from "@parlor/core";
import { isAuctionOver, type Seat, seatAfter } from "@parlor/core/bridge";
import { type Parsed, unexpected } from "../../problem.ts";
import type { Note, RecordedAuction, RecordedCall } from "../record.ts";
import { plainAuction } from "../replay.ts";
import { parseCall } from "../spelling.ts";
import { type Entry, isDash } from "./entries.ts";

const ALL_PASS = /^(AP|ALLPASS)$/i;

/** `firstColumn` is the seat that the tag names. Dashes pad the columns before the dealer. */
export function readAuction(
  firstColumn: Seat,
  entries: readonly Entry[],
  notes: readonly Note[],
): Parsed<RecordedAuction> {
  const padding = Math.max(
    0,
    entries.findIndex(({ text }) => !isDash(text)),
  );
  const calls: RecordedCall[] = [];
  const auction = { dealer: seatAfter(firstColumn, padding), calls, notes, isAwaiting: false };
  let hasEnded = false;

  for (const { text, marks, isBare, remarks } of entries.slice(padding)) {
    const call = parseCall(text);
    if (text === "*" || text === "+" || isDash(text)) {
      hasEnded = true;
      auction.isAwaiting ||= text === "+";
    } else if (hasEnded) {
      return err(unexpected(text, "no more calls after the auction's *, + or -", remarks.place));
    } else if (call.ok && isBare) {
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
      const passes = passesToFinish(auction);
      for (let pass = 1; pass <= passes; pass++)
        calls.push(pass === passes ? { call: "P", ...remarks } : { call: "P" });
    } else {
      return err({ ...call.error, ...remarks.place });
    }
  }
  return ok(auction);
}

function passesToFinish(auction: RecordedAuction): number {
  const { dealer, calls } = plainAuction({ ...auction, calls: auction.calls.slice(-4) });
  return (
    [0, 1, 2, 3].find((passes) =>
      isAuctionOver({ dealer, calls: [...calls, ...Array<"P">(passes).fill("P")] }),
    ) ?? 4
  );
}
