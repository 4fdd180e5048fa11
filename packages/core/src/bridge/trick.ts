import type { Strain } from "./call.ts";
import { type Card, heightOf, type Suit, suitOf } from "./card.ts";
import { type Seat, seatAfter } from "./seat.ts";

/** A trick in progress, which has at most three cards. */
export interface Trick {
  readonly leader: Seat;
  /** In order, from the leader's. */
  readonly cards: readonly Card[];
}

/** A trick with all four cards. Its winner leads to the next. */
export interface WonTrick extends Trick {
  readonly winner: Seat;
}

export const suitLed = ({ cards: [lead] }: Trick): Suit | null => (lead ? suitOf(lead) : null);

/** The hand that the next card comes from. It may be dummy, whose cards declarer chooses. */
export const nextToPlay = ({ leader, cards }: Trick): Seat => seatAfter(leader, cards.length);

/** Whether a card takes over from the one that is winning the trick. */
export const beats = (card: Card, winning: Card, strain: Strain): boolean =>
  suitOf(card) === suitOf(winning) ? heightOf(card) > heightOf(winning) : suitOf(card) === strain;

/** Who has won the trick, or is winning it so far. */
export function winnerOf({ leader, cards }: Trick, strain: Strain): Seat {
  let best = 0;
  cards.forEach((card, place) => {
    if (beats(card, cards[best] ?? card, strain)) best = place;
  });
  return seatAfter(leader, best);
}
