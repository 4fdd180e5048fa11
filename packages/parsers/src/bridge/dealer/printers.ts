import { SEATS, type Seat, SUITS } from "@parlor/core/bridge";
import { SEAT_NAMES } from "@parlor/core/bridge/internal";
import type { BoardFormat, BoardWriter } from "../formats.ts";
import type { BoardRecord } from "../record/record.ts";
import { createBoardWriter } from "../write.ts";
import { spell } from "./holdings.ts";
import type { Expression, PrintAction } from "./script.ts";
import type { Search } from "./search.ts";

/** Writes the deals produced. The layouts are those of `dealer`, which other programs read. */
export interface Printer {
  /** The text for the deal on the deck, which is numbered from 1. */
  print(number: number): string;
  /** What had to wait for the last deal. */
  end?(): Iterable<string>;
  readonly writer?: BoardWriter;
}

/** A hand's ranks in each suit. */
type Suits = readonly string[];

const COLUMN_WIDTH = 20;
const HANDS_TO_A_ROW = 4;
const PAGE_BREAK = "\f";

const numbered = (number: number): string => `${String(number).padStart(4)}.`;

/** A suit of more than ten cards pushes its neighbour along. */
const inColumns = (cells: readonly string[]): string =>
  `${cells.reduce((line, cell, column) => line.padEnd(column * COLUMN_WIDTH) + cell, "")}\n`;

function sideBySide(hands: readonly Suits[]): string {
  const spaced = (ranks = ""): string => `${[...(ranks || "-")].join(" ")} `;
  const lines = SUITS.map((_, suit) => inColumns(hands.map((hand) => spaced(hand[suit]))));
  return `${lines.join("")}\n`;
}

/** A page for each seat, so that partners can bid without seeing each other's cards. */
function sheets(seats: readonly Seat[], suitsOf: (seat: Seat) => Suits): Printer {
  const pages = seats.map((seat): { seat: Seat; hands: Suits[] } => ({ seat, hands: [] }));
  return {
    print() {
      for (const { seat, hands } of pages) hands.push(suitsOf(seat));
      return "";
    },
    *end() {
      for (const { seat, hands } of pages) {
        yield `\n\n${SEAT_NAMES[seat]} hands:\n\n\n\n`;
        for (let first = 0; first < hands.length; first += HANDS_TO_A_ROW) {
          const row = hands.slice(first, first + HANDS_TO_A_ROW);
          yield inColumns(row.map((_, at) => numbered(first + at + 1))) + sideBySide(row);
        }
        yield PAGE_BREAK;
      }
    },
  };
}

export function boardPrinter(
  format: BoardFormat,
  recordOf: (number: number) => BoardRecord,
): Printer {
  const writer = createBoardWriter(format);
  return {
    print: (number) => writer.push(recordOf(number)),
    end: () => [writer.end()],
    writer,
  };
}

export function printerOf(
  action: PrintAction,
  { deck, compiler }: Search,
  recordOf: (number: number) => BoardRecord,
): Printer {
  const suitsOf = (seat: Seat): Suits =>
    SUITS.map((_, suit) => spell(deck.holdings[4 * SEATS.indexOf(seat) + suit] ?? 0));
  const diagram = (...seats: readonly Seat[]): string => sideBySide(seats.map(suitsOf));
  const compact = (gap: string): string =>
    SEATS.map((seat) => `${seat.toLowerCase()} ${suitsOf(seat).join(".")}${gap}`).join("");
  const textOf = (item: string | Expression): (() => string | number) =>
    typeof item === "string" ? () => item : compiler.compile(item);

  switch (action.kind) {
    case "printall":
      return { print: (number) => `${numbered(number)}\n${diagram(...SEATS)}` };
    case "printew":
      return { print: () => diagram("W", "E") };
    case "printns":
      return { print: () => diagram("N", "S") };
    case "print":
      return sheets(action.seats, suitsOf);
    case "printpbn":
      return boardPrinter("pbn", recordOf);
    case "printcompact": {
      const value = action.value && textOf(action.value);
      return { print: () => compact("\n") + (value ? `${value()}\n` : "") };
    }
    case "printoneline": {
      const value = textOf(action.value ?? "");
      return { print: () => `${compact(" ")}${value()}\n` };
    }
    case "printes": {
      const items = action.items.map(textOf);
      return { print: () => items.map((item) => item()).join("") };
    }
  }
}
