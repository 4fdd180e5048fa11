import type { Prompt } from "@parlor/core";
import {
  type BridgeMatch,
  isVulnerable,
  leftOf,
  type Seat,
  seatAfter,
  sideOf,
  type Vulnerability,
} from "@parlor/core/bridge";
import {
  type Bidding,
  describeMeaning,
  meaningsOf,
  SEAT_NAMES,
  seatsFrom,
  showCall,
} from "@parlor/games/bridge/frontend";
import { beside, padEnd } from "../../terminal/columns.ts";
import type { Page } from "../../terminal/page.ts";
import { colourSuits } from "../text/suits.ts";
import { type CallOrCard, callRows } from "./choices.ts";
import { around, marked, paragraph } from "./layout.ts";

/** The width of the auction, and of the bidding box. */
export const AUCTION_WIDTH = 25;
const COLUMN = 6;

/** Vulnerable seats are red, as on a board. The heading says the same in words. */
export const seatName = (seat: Seat, vulnerable: Vulnerability, { colours }: Page): string =>
  (isVulnerable(vulnerable, sideOf(seat)) ? colours.red : String)(SEAT_NAMES[seat]);

interface GridOptions {
  /** This seat's column comes last. */
  readonly you: Seat;
  readonly isAwaiting?: boolean;
  /** The earliest rounds give way. */
  readonly height?: number;
}

/** Artificial calls are marked `!`, as an alert. */
export function auctionGrid(bidding: Bidding, options: GridOptions, page: Page): string[] {
  const alerted = meaningsOf(bidding).flatMap(({ isArtificial }, at) => (isArtificial ? at : []));
  return callGrid(bidding, alerted, options, page);
}

/** The same for an auction that has no cards to be read by. `alerted` counts its calls from 0. */
export function callGrid(
  bidding: Omit<Bidding, "cards">,
  alerted: readonly number[],
  options: GridOptions,
  page: Page,
): string[] {
  const { you, isAwaiting = false, height = Number.POSITIVE_INFINITY } = options;
  const seats = seatsFrom(leftOf(you));
  const calls = bidding.auction.calls.map(
    (call, at) => colourSuits(showCall(call), page.colours) + (alerted.includes(at) ? "!" : ""),
  );
  if (calls.length === 0 && !isAwaiting) return [];
  const cells = [
    ...Array<string>(seats.indexOf(bidding.auction.dealer)).fill(""),
    ...calls,
    ...(isAwaiting ? ["?"] : []),
  ];
  const column = Math.min(COLUMN, Math.floor(page.width / 4));
  const row = (texts: readonly string[]): string =>
    ` ${texts.map((text) => padEnd(text, column)).join("")}`.trimEnd();
  const rounds = Array.from({ length: Math.ceil(cells.length / 4) }, (_, round) =>
    row(cells.slice(4 * round, 4 * round + 4)),
  );
  const names = seats.map((seat) =>
    page.colours.underline(seatName(seat, bidding.vulnerable, page)),
  );
  return [row(names), ...rounds.slice(-Math.max(1, height - 1))];
}

/** Only the legal calls. Short of room, it follows the chosen one. */
export function biddingBox(
  prompt: Prompt<BridgeMatch>,
  chosen: CallOrCard | null,
  height: number,
  page: Page,
): string[] {
  const rows = callRows(prompt);
  const lines = rows.map((row) => {
    const width = row[0] === "P" ? 7 : Math.min(5, Math.floor(page.width / 5));
    const cells = row.map((call) => (call ? marked(showCall(call), call === chosen, page) : ""));
    return cells
      .map((cell) => padEnd(cell, width))
      .join("")
      .trimEnd();
  });
  const chosenRow = rows.findIndex((row) => row.some((call) => call !== null && call === chosen));
  return around(lines, chosenRow, height);
}

/** Every call, with what it told the table. */
export function explainedCalls(
  bidding: Bidding,
  page: Page,
  remarks: readonly (string | null)[] = [],
): string[] {
  const margin = page.width < 50 ? 8 : 12;
  return meaningsOf(bidding).flatMap((meaning, at) => {
    const seat = seatAfter(bidding.auction.dealer, at);
    const who = margin < 12 ? seat : SEAT_NAMES[seat].padEnd(5);
    const call = page.colours.bold(colourSuits(showCall(meaning.call), page.colours));
    const room = { ...page, width: page.width - margin };
    const words = [
      ...paragraph(describeMeaning(meaning), room),
      ...paragraph(remarks[at] ?? null, room).map(page.colours.green),
    ];
    return beside([[`${who} ${call}`], margin], [words, 0]);
  });
}
