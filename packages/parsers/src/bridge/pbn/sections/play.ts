import { type Card, type Hand, type PartialDeal, type Seat, seatAfter } from "@parlor/core/bridge";
import { holderOf } from "@parlor/core/bridge/internal";
import { type Place, quote } from "../../../problem.ts";
import { parseCard } from "../../notation/spelling.ts";
import { finding, mended, type RecordedCard, type RecordedTrick } from "../../record/record.ts";
import { trickOf } from "../../record/replay.ts";
import { addComments, type TagSheet } from "../tag-sheet.ts";
import { type Entry, isDash } from "./entries.ts";
import { standsBesideWholeRow, unreadText } from "./odd-entries.ts";

interface Rows {
  readonly tricks: readonly RecordedTrick[];
  readonly isAwaiting: boolean;
  /** The first row whose cards stood under the wrong seats, and were given to their owners. */
  readonly misplacedAt: Place | null;
}

/** Each row is a trick. Its columns are fixed seats, clockwise from `firstColumn`. */
export function readRows(
  sheet: TagSheet,
  firstColumn: Seat,
  entries: readonly Entry[],
  deal: PartialDeal | null,
): Rows {
  const cards = readCards(sheet, entries);
  const tricks: RecordedTrick[] = [];
  let misplacedAt: Place | null = null;
  for (let first = 0; first < cards.length; first += 4) {
    const row = cards.slice(first, first + 4);
    const asWritten = trickOf(firstColumn, row);
    const byOwner =
      deal && !isPossible(asWritten, deal) ? rearranged(row, firstColumn, deal) : null;
    if (byOwner) misplacedAt ??= row[0]?.place ?? null;
    tricks.push(byOwner ?? asWritten);
  }
  const isEmpty = (trick: RecordedTrick): boolean =>
    Object.values(trick).every((played) => !played?.card && !played?.comments);
  tricks.length = tricks.findLastIndex((trick) => !isEmpty(trick)) + 1;
  const isAwaiting = entries.some(({ text }) => text === "+");
  return { tricks, misplacedAt, isAwaiting };
}

const fillsTurn = ({ text }: Entry): boolean => parseCard(text).ok || isDash(text) || text === "+";

/** An odd word holds the place of an unknown card, unless its row is whole or the play is over. */
function readCards(sheet: TagSheet, entries: readonly Entry[]): RecordedCard[] {
  const cards: RecordedCard[] = [];
  const last = entries.findLastIndex(fillsTurn);
  let isStray: ((entry: Entry) => boolean) | undefined;
  let at = -1;
  for (const entry of entries) {
    at += 1;
    const { text, marks, isBare, remarks } = entry;
    const card = parseCard(text);
    if (card.ok && isBare) {
      cards.push({ card: card.value, place: remarks.place });
    } else if (card.ok) {
      const played = { card: card.value, ...remarks };
      cards.push(
        marks.length === 0
          ? played
          : { ...played, isRevoke: marks.includes("^R"), isLeadOutOfTurn: marks.includes("^L") },
      );
    } else if (text === "+") {
      cards.push({ card: null });
    } else if (isDash(text)) {
      cards.push({ card: null, ...remarks });
    } else if (text !== "*" || at < last) {
      isStray ??= standsBesideWholeRow(entries, fillsTurn);
      const isAtRowStart = cards.length % 4 === 0;
      const isAlone = [at - 1, at + 1].every(
        (near) => entries[near]?.remarks.place.line !== remarks.place.line,
      );
      const isSkipped = isStray(entry) || (isAtRowStart && (at > last || isAlone || text === "*"));
      const outcome = isSkipped ? "was passed over" : "was taken as a card that is not known";
      const message = `in Play, ${quote(text)} is no card, and ${outcome}`;
      sheet.findings.push(
        isSkipped
          ? mended(remarks.place, message)
          : finding("contradiction", remarks.place, message),
      );
      addComments(sheet, "Play", unreadText([entry]));
      if (!isSkipped) cards.push({ card: null });
    }
  }
  return cards;
}

function isPossible(trick: RecordedTrick, deal: PartialDeal): boolean {
  const mayHold = (hand: Hand | null, card: Card | null | undefined): boolean =>
    !card || (hand ? hand.includes(card) : holderOf(deal, card) === null);
  const { N, E, S, W } = trick;
  return (
    mayHold(deal.N, N?.card) &&
    mayHold(deal.E, E?.card) &&
    mayHold(deal.S, S?.card) &&
    mayHold(deal.W, W?.card)
  );
}

/** Some programs write a row in time order, which rotates it, or leave out its leading dashes. */
function rearranged(
  row: readonly RecordedCard[],
  firstColumn: Seat,
  deal: PartialDeal,
): RecordedTrick | null {
  const rotations = [1, 2, 3].map((shift) => trickOf(seatAfter(firstColumn, shift), row));
  const rotated = rotations.find((trick) => isPossible(trick, deal));
  if (rotated) return rotated;

  const trick: Partial<Record<Seat, RecordedCard>> = {};
  for (const played of row.filter(({ card }) => card)) {
    const owner = played.card && holderOf(deal, played.card);
    if (!owner || trick[owner]) return null;
    trick[owner] = played;
  }
  return trick;
}
