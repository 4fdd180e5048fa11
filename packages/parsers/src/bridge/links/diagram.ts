import {
  type Card,
  leftOf,
  PACK,
  SEATS,
  type Seat,
  SUITS,
  type Suit,
  suitOf,
} from "@parlor/core/bridge";
import { HAND_SIZE, SEAT_NAMES } from "@parlor/core/bridge/internal";
import { LIN_SEATS } from "../lin/values.ts";
import { formatLinHand } from "../lin/write-table.ts";
import { readCards } from "../notation/hand.ts";
import type { BoardRecord } from "../record/record.ts";

/** A hand as a diagram shows it: perhaps with `x` for small cards, and perhaps not all of it. */
interface ShownHand {
  readonly seat: Seat;
  readonly cards: Card[];
  /** The suit of each `x`. */
  readonly smalls: readonly Suit[];
}

/** LIN whose hands are each whole or unknown, and what had to be assumed to make them so. */
interface Completed {
  readonly lin: string;
  readonly warnings: readonly string[];
}

const MAKE_DEAL = /(\bmd\|\d?)([^|]*)/gi;

const sizeOf = ({ cards, smalls }: ShownHand): number => cards.length + smalls.length;

function readShownHand(seat: Seat, text: string): ShownHand | null {
  const smalls = (text.toUpperCase().match(/[SHDC][^SHDC]*/g) ?? []).flatMap((holding) =>
    [...holding.matchAll(/X/g)].flatMap(() => SUITS.filter((suit) => holding.startsWith(suit))),
  );
  if (text.trim() === "") return { seat, cards: [], smalls };
  const cards = readCards(text.replace(/x/gi, ""));
  return cards.ok ? { seat, cards: cards.value, smalls } : null;
}

const playedBy = (record: BoardRecord | null, seat: Seat): Card[] =>
  record?.play?.tricks.flatMap((trick) => trick[seat]?.card ?? []) ?? [];

/** An `x` is a card that its hand goes on to play, or else the lowest that nobody has. */
function nameSmallCards(hands: readonly ShownHand[], record: BoardRecord | null): boolean {
  const shown = new Set(hands.flatMap(({ cards }) => cards));
  const played = new Set(SEATS.flatMap((seat) => playedBy(record, seat)));
  const spare = PACK.filter((card) => !played.has(card)).reverse();
  return hands.every(({ seat, cards, smalls }) =>
    smalls.every((suit) => {
      const card = [...playedBy(record, seat), ...spare].find(
        (one) => suitOf(one) === suit && !shown.has(one),
      );
      if (!card) return false;
      shown.add(card);
      cards.push(card);
      return true;
    }),
  );
}

/**
 * The viewer draws whatever it is given, but a deal's hands are whole or unknown. `read` gives the
 * board of some LIN. What cannot be completed is left for the LIN reader to refuse.
 */
export function completeDiagram(lin: string, read: (lin: string) => BoardRecord | null): Completed {
  const unchanged = { lin, warnings: [] };
  const [[, , text = ""] = [], ...others] = lin.matchAll(MAKE_DEAL);
  const pieces = text.split(",");
  const counts = pieces.map((piece) => piece.replace(/[^akqjt1-9]/gi, "").length);
  if (!/x/i.test(text) && new Set(counts.filter(Boolean)).size <= 1) return unchanged;
  const hands = LIN_SEATS.flatMap((seat, at) => readShownHand(seat, pieces[at] ?? "") ?? []);
  if (others.length > 0 || hands.length < 4 || pieces.slice(4).some(Boolean)) return unchanged;

  const sizes = hands.map(sizeOf);
  const isFourthImplied = sizes.filter((size) => size === HAND_SIZE).length === 3;
  // A hand that lacks only a card or two is more likely a slip than a glimpse.
  const glimpsed = hands.filter((hand) => {
    const size = sizeOf(hand);
    return size > 0 && (isFourthImplied ? size < HAND_SIZE : 2 * size <= Math.max(...sizes));
  });
  const hasSmalls = hands.some(({ smalls }) => smalls.length > 0);
  if (!hasSmalls && glimpsed.length === 0) return unchanged;

  const record = read(lin.replace(MAKE_DEAL, "$1"));
  const shown = hands.flatMap(({ cards }) => cards);
  if (new Set(shown).size < shown.length || !nameSmallCards(hands, record)) return unchanged;
  const leader = record?.declarer && !record.play ? leftOf(record.declarer) : null;
  const led = glimpsed.find(
    ({ seat, cards, smalls }) => seat === leader && cards.length === 1 && smalls.length === 0,
  );
  const isPlayed = ({ seat, cards }: ShownHand): boolean =>
    cards.every((card) => playedBy(record, seat).includes(card));
  const lost = isFourthImplied ? [] : glimpsed.filter((hand) => hand !== led && !isPlayed(hand));
  const whole = hands.map((hand) =>
    formatLinHand(glimpsed.includes(hand) || hand.cards.length === 0 ? null : hand.cards),
  );
  return {
    lin: lin.replace(MAKE_DEAL, `$1${whole.join(",")}`) + (led ? `pc|${led.cards[0]}|` : ""),
    warnings: [
      ...(hasSmalls ? ["each x was read as the lowest card that is free"] : []),
      ...lost.map(
        ({ seat }) => `only part of ${SEAT_NAMES[seat]}'s hand is shown, so it is left unknown`,
      ),
    ],
  };
}
