import { err, ok } from "@parlor/core";
import { type Card, type Hand, type PartialDeal, type Seat, seatAfter } from "@parlor/core/bridge";
import { holderOf } from "@parlor/core/bridge/internal";
import { type Parsed, type Place, unexpected } from "../../problem.ts";
import type { RecordedCard, RecordedTrick } from "../record.ts";
import { trickOf } from "../replay.ts";
import { parseCard } from "../spelling.ts";
import { type Entry, isDash } from "./entries.ts";

interface Rows {
  readonly tricks: readonly RecordedTrick[];
  readonly isAwaiting: boolean;
  /** The first row whose cards stood under the wrong seats, and were given to their owners. */
  readonly misplacedAt: Place | null;
}

/** Each row is a trick. Its columns are fixed seats, clockwise from `firstColumn`. */
export function readRows(
  firstColumn: Seat,
  entries: readonly Entry[],
  deal: PartialDeal | null,
): Parsed<Rows> {
  const cards = readCards(entries);
  if (!cards.ok) return cards;
  const tricks: RecordedTrick[] = [];
  let misplacedAt: Place | null = null;
  for (let first = 0; first < cards.value.length; first += 4) {
    const row = cards.value.slice(first, first + 4);
    const asWritten = trickOf(firstColumn, row);
    const byOwner =
      deal && !isPossible(asWritten, deal) ? rearranged(row, firstColumn, deal) : null;
    if (byOwner) misplacedAt ??= row[0]?.place ?? null;
    tricks.push(byOwner ?? asWritten);
  }
  const isEmpty = (trick: RecordedTrick): boolean =>
    Object.values(trick).every((played) => !played?.card && !played?.comments);
  tricks.length = tricks.findLastIndex((trick) => !isEmpty(trick)) + 1;
  return ok({ tricks, misplacedAt, isAwaiting: entries.some(({ text }) => text === "+") });
}

function readCards(entries: readonly Entry[]): Parsed<RecordedCard[]> {
  const cards: RecordedCard[] = [];
  let hasEnded = false;
  for (const { text, marks, isBare, remarks } of entries) {
    const card = parseCard(text);
    if (card.ok && hasEnded)
      return err(unexpected(text, "no more cards after the play's *", remarks.place));
    if (card.ok && isBare) {
      cards.push({ card: card.value, place: remarks.place });
    } else if (card.ok) {
      const played = { card: card.value, ...remarks };
      cards.push(
        marks.length === 0
          ? played
          : { ...played, isRevoke: marks.includes("^R"), isLeadOutOfTurn: marks.includes("^L") },
      );
    } else if (text === "*") {
      hasEnded = true;
    } else if (text === "+") {
      cards.push({ card: null });
    } else if (isDash(text)) {
      cards.push({ card: null, ...remarks });
    } else {
      return err({ ...card.error, ...remarks.place });
    }
  }
  return ok(cards);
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
