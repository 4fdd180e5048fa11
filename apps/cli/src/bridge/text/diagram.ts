import { type Hand, highCardPoints, type Seat, SUITS } from "@parlor/core/bridge";
import { holdingsOf, SEAT_NAMES, SUIT_SYMBOLS } from "@parlor/games/bridge/frontend";
import { type BoardRecord, tagValue } from "@parlor/parsers/bridge";
import { clip, padEnd } from "../../terminal/columns.ts";
import { printable } from "../../terminal/printable.ts";

/** Room for a symbol, a space and thirteen cards. */
const NARROWEST_HAND = 16;
const WIDEST_HAND = 24;
const COMPASS = ["", "  N", "W + E", "  S", ""];

function handLines(record: BoardRecord, seat: Seat, width: number): string[] {
  const hand: Hand | null = record.deal?.[seat] ?? null;
  const player = tagValue(record, SEAT_NAMES[seat]);
  const points = hand ? ` (${highCardPoints(hand)})` : "";
  const title =
    clip(
      printable(player && player !== "-" ? player : SEAT_NAMES[seat]),
      width - points.length - 1,
    ) + points;
  const holdings = hand && holdingsOf(hand);
  return [
    title,
    ...SUITS.map((suit) => `${SUIT_SYMBOLS[suit]} ${holdings ? holdings[suit] || "-" : "?"}`),
  ];
}

/** The compass diagram, with each hand's high-card points. A narrow page gets the hands in turn. */
export function diagramLines(record: BoardRecord, pageWidth: number): string[] {
  const width = Math.min(WIDEST_HAND, Math.floor((pageWidth - 8) / 2));
  const hand = (seat: Seat): string[] => handLines(record, seat, Math.max(width, NARROWEST_HAND));
  if (width < NARROWEST_HAND) return [...hand("N"), ...hand("E"), ...hand("S"), ...hand("W")];

  const centred = (line: string): string => " ".repeat(width - 4) + line;
  const east = hand("E");
  const middle = hand("W").map(
    (line, row) => padEnd(padEnd(line, width - 3) + (COMPASS[row] ?? ""), width + 8) + east[row],
  );
  return [...hand("N").map(centred), ...middle, ...hand("S").map(centred)];
}
