import { type BySeat, type Seat, sideOf } from "@parlor/core/bridge";
import { seatsFrom } from "@parlor/games/bridge/frontend";
import { type Block, beside, toHeight } from "../../terminal/columns.ts";
import type { Page } from "../../terminal/page.ts";
import { AUCTION_WIDTH } from "./auction.ts";
import { centred } from "./layout.ts";

/** A name and four suits. */
const SEAT_HEIGHT = 5;
export const COMPASS_HEIGHT: number = 3 * SEAT_HEIGHT;
const FELT_WIDTH = 17;
const WIDEST_SEAT = 18;
const NARROWEST_SEAT = 14;
/** For the mark of whose turn it is. */
export const MARGIN = 1;

/** How wide a seat is, with the auction beside the compass. `null` where there is no room for that. */
export function seatWidth({ width }: Page): number | null {
  const each = Math.floor((width - AUCTION_WIDTH - FELT_WIDTH - 2) / 2);
  return each < NARROWEST_SEAT ? null : Math.min(each, WIDEST_SEAT);
}

/** How wide a seat's own lines may be. The top and bottom ones have no neighbour. */
export const roomFor = (seat: Seat, you: Seat, each: number): number =>
  (sideOf(seat) === sideOf(you) ? 2 * each : each) - MARGIN - 1;

/** The middle of the table, with something short in front of each seat. */
export function felt(lying: BySeat<string>, you: Seat, { colours }: Page): string[] {
  const [bottom, left, top, right] = seatsFrom(you);
  const inside = FELT_WIDTH - 2;
  const half = (inside - 1) / 2;
  const rows = [
    centred(lying[top], inside),
    `${centred(lying[left], half)} ${centred(lying[right], half)}`,
    centred(lying[bottom], inside),
  ];
  const edge = "─".repeat(inside);
  const side = colours.green("│");
  return [
    colours.green(`╭${edge}╮`),
    ...rows.map((row) => side + row + side),
    colours.green(`╰${edge}╯`),
  ];
}

interface Compass {
  /** At the bottom. */
  readonly you: Seat;
  readonly seats: BySeat<Block>;
  readonly middle: Block;
  /** To the right of it all. */
  readonly panel: Block;
}

/** To fit a lesser `height`, it gives up the room for a hidden hand at the top, and then the felt's edge. */
export function drawCompass(
  { you, seats, middle, panel }: Compass,
  each: number,
  height: number = COMPASS_HEIGHT,
): string[] {
  const [bottom, left, top, right] = seatsFrom(you);
  const band = (west: Block, centre: Block, east: Block, least = SEAT_HEIGHT): string[] => {
    const lines = beside([west, each], [centre, FELT_WIDTH + 1], [east, 0]);
    return toHeight(lines, Math.max(least, Math.min(lines.length, SEAT_HEIGHT)));
  };
  const indented = (seat: Seat): string[] => seats[seat].map((line) => ` ${line}`);
  const far = band([], indented(top), [], height - 2 * SEAT_HEIGHT);
  const isTight = far.length + 2 * SEAT_HEIGHT > height;
  const table = [
    ...far,
    ...band(seats[left], isTight ? middle.slice(1, -1) : middle, seats[right], 0),
    ...band([], indented(bottom), []),
  ];
  return beside([table, 2 * each + FELT_WIDTH + 2], [panel, 0]);
}
