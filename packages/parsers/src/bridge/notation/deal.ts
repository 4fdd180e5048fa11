import { err, ok } from "@parlor/core";
import {
  bySeat,
  checkDeal,
  type Deal,
  type Hand,
  type PartialDeal,
  SEATS,
  type Seat,
  seatAfter,
} from "@parlor/core/bridge";
import { HAND_SIZE, SEAT_NAMES, seatsFrom } from "@parlor/core/bridge/internal";
import { faultIn, type Parsed, placeAt, shifted } from "../../problem.ts";
import { formatHand, readCards } from "./hand.ts";
import { countCards, explainDealFault } from "./names.ts";
import { parseSeat } from "./spelling.ts";

const FIRST_SEAT = /^\s*([a-z]+)\s*[:：]/i;
/** As `dealer` prints a deal: each hand after its seat's letter, and then perhaps a figure. */
const LABELLED =
  /^\s*([nesw])\s+(\S+)\s+([nesw])\s+(\S+)\s+([nesw])\s+(\S+)\s+([nesw])\s+(\S+)(?:\s+-?\d+)?\s*$/di;
const UNKNOWN = /^([-–—?]|\.{3})$/;

/** The hands part at spaces; if that gives too many, at commas, or before each spade sign. */
function splitHands(text: string): RegExpExecArray[] {
  const bySpaces = [...text.matchAll(/[^\s,|/]+/g)];
  if (bySpaces.length <= 4) return bySpaces;
  const others = [/[^,|/\n]+/g, /[S♠♤][^S♠♤]*/gi].map((pattern) => [...text.matchAll(pattern)]);
  return others.find(({ length }) => length === 4) ?? bySpaces;
}

/** Checks hands that were read from `text`, and blames a fault on the hand at its offset. */
export function checkHands(
  text: string,
  deal: PartialDeal,
  offsetOf: (seat: Seat) => number,
): Parsed<PartialDeal> {
  const checked = checkDeal(deal);
  if (checked.ok) return checked;
  const fault = checked.error;
  const seat = fault.kind === "wrongCount" ? fault.seat : fault.seats[1];
  return err(shifted(faultIn(text, "a possible deal", explainDealFault(fault)), offsetOf(seat)));
}

/**
 * Reads four hands, clockwise from the seat before the colon, or from North if there is none.
 * Hands may be unknown (`-`), and may all be short, as in an ending.
 */
export function parsePartialDeal(text: string): Parsed<PartialDeal> {
  const deal = readAsOneLine(text);
  return deal.ok ? deal : err({ ...deal.error, ...placeAt(text, deal.error.column - 1) });
}

/** Each seat's hand as it is written, and its offset. */
type Pieces = ReadonlyMap<Seat, readonly [string, number]>;

function labelledPieces(text: string): Pieces | null {
  const found = LABELLED.exec(text);
  if (!found) return null;
  const pieces = new Map<Seat, readonly [string, number]>();
  for (const group of [1, 3, 5, 7]) {
    const seat = parseSeat(found[group] ?? "");
    if (seat.ok)
      pieces.set(seat.value, [found[group + 1] ?? "", found.indices?.[group + 1]?.[0] ?? 0]);
  }
  return pieces.size === SEATS.length ? pieces : null;
}

function clockwisePieces(text: string): Parsed<Pieces> {
  const [prefix = "", seatText = "N"] = FIRST_SEAT.exec(text) ?? [];
  const first = parseSeat(seatText);
  if (!first.ok) return first;
  const hands = splitHands(text.slice(prefix.length));
  if (hands.length !== 4) {
    const message = `a deal has four hands, with - for one that is not known, but this has ${hands.length}`;
    return err(faultIn(text, "four hands", message));
  }
  return ok(
    new Map(
      hands.map(({ 0: hand, index }, at) => [
        seatAfter(first.value, at),
        [hand, prefix.length + index],
      ]),
    ),
  );
}

function readAsOneLine(text: string): Parsed<PartialDeal> {
  const labelled = labelledPieces(text);
  const pieces = labelled ? ok(labelled) : clockwisePieces(text);
  if (!pieces.ok) return pieces;
  const deal = { ...bySeat<Hand | null>(() => null) };
  for (const [seat, [piece, offset]] of pieces.value) {
    const cards = UNKNOWN.test(piece.trim()) ? ok(null) : readCards(piece);
    if (!cards.ok) return err(shifted(cards.error, offset));
    deal[seat] = cards.value;
  }
  return checkHands(text, deal, (seat) => pieces.value.get(seat)?.[1] ?? 0);
}

/** As `parsePartialDeal`, but all 52 cards must be there. */
export function parseDeal(text: string): Parsed<Deal> {
  const deal = parsePartialDeal(text);
  if (!deal.ok) return deal;
  const short = SEATS.find((seat) => deal.value[seat]?.length !== HAND_SIZE);
  if (!short) return ok(bySeat((seat) => deal.value[seat] ?? []));
  const hand = deal.value[short];
  const state = hand ? `has ${countCards(hand.length)}, not ${HAND_SIZE}` : "is not known";
  return err(faultIn(text, "all 52 cards", `${SEAT_NAMES[short]}'s hand ${state}`));
}

/**
 * As in PBN's Deal tag: `N:` and the four hands clockwise from there, with `-` for an unknown one.
 */
export const formatDeal = (deal: PartialDeal, first: Seat = "N"): string =>
  `${first}:${seatsFrom(first)
    .map((seat) => formatHand(deal[seat]))
    .join(" ")}`;
