import {
  type Card,
  cardsIn,
  type Hand,
  type Seat,
  seatAfter,
  sideOf,
  sortCards,
  suitOf,
  type Trick,
  winnerOf,
} from "@parlor/core/bridge";
import { beats, heightOf, openingLeaderOf } from "@parlor/core/bridge/internal";
import type { PlayerKnowledge } from "./knowledge.ts";
import { standardLead, TEN } from "./leads.ts";

// A doubt is how much less likely a hand is for the way that it was played, as a natural logarithm.

const ODD_LEAD = 2.5;
const WASTED_HONOUR = 2.5;
const TRICK_NOT_TAKEN = 1.8;
const LOW_IN_THIRD_SEAT = 1.2;

/** Gives the doubt that a hidden player's cards cast on a hand that he might have left. */
export function inferFromPlay(knowledge: PlayerKnowledge, seat: Seat): (left: Hand) => number {
  const { contract, played } = knowledge;
  const [lead] = seat === openingLeaderOf(contract) ? played[seat] : [];
  const follows = [...knowledge.tricks, knowledge.trick].flatMap((trick, number) =>
    followOf(knowledge, trick, seat, number),
  );

  return (left) => {
    const heldAt = (number: number, card: Card): Card[] =>
      cardsIn([...left, ...played[seat].slice(number)], suitOf(card));
    const isOddLead =
      lead && standardLead(sortCards(heldAt(0, lead)), contract.strain)?.card !== lead;
    return follows.reduce(
      (doubt, { number, card, doubtIn }) => doubt + doubtIn(heldAt(number, card)),
      isOddLead ? ODD_LEAD : 0,
    );
  };
}

interface Follow {
  readonly number: number;
  readonly card: Card;
  doubtIn(holding: readonly Card[]): number;
}

/** A card that followed suit without taking the lead in its trick. */
function followOf(
  { contract: { strain } }: PlayerKnowledge,
  trick: Trick,
  seat: Seat,
  number: number,
): Follow[] {
  const place = trick.cards.findIndex((_, at) => seatAfter(trick.leader, at) === seat);
  const [lead, card] = [trick.cards[0], trick.cards[place]];
  if (!lead || !card || place === 0 || suitOf(card) !== suitOf(lead)) return [];
  const before = trick.cards.slice(0, place);
  const best = before.reduce((winning, next) => (beats(next, winning, strain) ? next : winning));
  if (beats(card, best, strain)) return [];

  const isTheirs =
    sideOf(winnerOf({ leader: trick.leader, cards: before }, strain)) !== sideOf(seat);
  const ducking = [0, 0, LOW_IN_THIRD_SEAT, TRICK_NOT_TAKEN][place] ?? 0;
  function doubtIn(holding: readonly Card[]): number {
    if (!card) return 0;
    const isWasted =
      heightOf(card) >= TEN && holding.some((held) => heightOf(held) < heightOf(card) - 1);
    const couldWin = isTheirs && holding.some((held) => beats(held, best, strain));
    return (isWasted ? WASTED_HONOUR : 0) + (couldWin ? ducking : 0);
  }
  return [{ number, card, doubtIn }];
}
