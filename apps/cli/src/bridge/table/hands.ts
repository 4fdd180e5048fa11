import {
  type BoardView,
  type Card,
  cardsIn,
  dummyOf,
  type Hand,
  highCardPoints,
  rankOf,
  type Seat,
  SUITS,
  type Suit,
} from "@parlor/core/bridge";
import { SUIT_SYMBOLS } from "@parlor/games/bridge/frontend";
import type { Page } from "../../terminal/page.ts";
import { colourSuits } from "../text/suits.ts";
import type { CallOrCard } from "./choices.ts";
import { marked } from "./layout.ts";

/** What the person may play, and has picked. */
export interface Picking {
  readonly offered: readonly Card[];
  readonly chosen: CallOrCard | null;
}

export const NOT_PICKING: Picking = { offered: [], chosen: null };

/** `♠ A K[Q]3`, or `♠AK[Q]3` when tight. In the hand that is to play, the other suits are dimmed. */
function holding(hand: Hand, suit: Suit, picking: Picking, gap: string, page: Page): string {
  const { offered, chosen } = picking;
  const cards = cardsIn(hand, suit);
  const ranks = cards.map((card, at) => {
    if (card === chosen) return marked(rankOf(card), true, page);
    return (at > 0 && cards[at - 1] === chosen ? "" : gap) + rankOf(card);
  });
  const text = ranks.join("") || `${gap}-`;
  const isToPlay = hand.some((card) => offered.includes(card));
  const ink = cards.some((card) => offered.includes(card)) ? page.colours.bold : page.colours.dim;
  return colourSuits(SUIT_SYMBOLS[suit], page.colours) + (isToPlay ? ink(text) : text);
}

const longestIn = (hand: Hand): number =>
  Math.max(...SUITS.map((suit) => cardsIn(hand, suit).length));

/** A suit to a line. */
export function handBlock(hand: Hand, picking: Picking, page: Page): string[] {
  const gap = 2 * longestIn(hand) + 2 <= page.width ? " " : "";
  return SUITS.map((suit) => holding(hand, suit, picking, gap, page));
}

export const handLine = (hand: Hand, picking: Picking, page: Page): string =>
  SUITS.map((suit) => holding(hand, suit, picking, "", page)).join(" ");

export const showPoints = (hand: Hand): string => `${highCardPoints(hand)} HCP`;

/** What is worth saying beside a seat's name. */
export function roleOf(seat: Seat, { play, hands, auction }: BoardView): string {
  const hand = hands[seat];
  if (play && seat === play.contract.declarer) return "declarer";
  if (play) return seat === dummyOf(play.contract) ? "dummy" : "";
  if (hand) return showPoints(hand);
  return seat === auction.dealer ? "dealer" : "";
}
