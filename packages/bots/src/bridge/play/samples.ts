import { type Dice, shuffle } from "@parlor/core";
import {
  bySeat,
  type Card,
  cardsIn,
  type Deal,
  type Hand,
  type Seat,
  seatAfter,
  sideOf,
  sortCards,
  suitOf,
  type Trick,
  winnerOf,
} from "@parlor/core/bridge";
import { beats, HAND_SIZE, heightOf, openingLeaderOf } from "@parlor/core/bridge/internal";
import type { Bidder } from "../bidding/bidder.ts";
import { holdingOf } from "../bidding/holding.ts";
import type { PlayerKnowledge } from "./knowledge.ts";
import { standardLead, TEN } from "./leads.ts";

// Many deals are drawn, and the likeliest kept. Nothing is ruled out but by the cards themselves, so
// when no deal fits the auction, those that come nearest to it are used.

const DRAWS_A_SAMPLE = 60;
/** As natural logarithms of how much less likely they make a hand. */
const BROKEN_PROMISE = 4;
const OTHER_CALL = 1.2;

interface Draw {
  readonly deal: Deal;
  readonly rank: number;
}

/** Deals that agree with all that the player has seen and heard, the likeliest first. */
export function sampleDeals(
  knowledge: PlayerKnowledge,
  bidder: Bidder,
  dice: Dice,
  count: number,
): Deal[] {
  const evidence = knowledge.hidden.map((seat) => ({
    seat,
    auction: bidder.infer(knowledge.auction, knowledge.vulnerable, seat),
    play: inferFromPlay(knowledge, seat),
  }));
  const kept: Draw[] = [];

  for (let draws = 0; draws < count * DRAWS_A_SAMPLE; draws++) {
    const deal = dealHidden(knowledge, dice);
    // Ranking by doubt plus Gumbel noise draws each deal in proportion to its likelihood.
    let rank = Math.log(-Math.log(1 - dice.draw()));
    const worst = kept[count - 1]?.rank ?? Number.POSITIVE_INFINITY;
    for (const { seat, auction, play } of evidence) {
      if (rank >= worst) break;
      const dealt = holdingOf([...deal[seat], ...knowledge.played[seat]]);
      rank += BROKEN_PROMISE * auction.promisesBroken(dealt);
      if (rank < worst) rank += OTHER_CALL * auction.callsOtherwise(dealt) + play(deal[seat]);
    }
    if (rank >= worst) continue;
    kept.splice(kept.findLastIndex((draw) => draw.rank <= rank) + 1, 0, { deal, rank });
    kept.length = Math.min(kept.length, count);
  }
  return kept.map(({ deal }) => deal);
}

/** Once dummy is down only two hands are hidden, so a suit that one lacks is all the other's. */
function dealHidden({ hands, hidden, unseen, played, voids }: PlayerKnowledge, dice: Dice): Deal {
  const dealt = bySeat((): Card[] => []);
  const room = (seat: Seat): number => HAND_SIZE - played[seat].length - dealt[seat].length;
  const free: Card[] = [];
  for (const card of shuffle(dice, unseen)) {
    const [only, other] = hidden.filter((seat) => !voids[seat].has(suitOf(card)));
    if (only && !other && room(only) > 0) dealt[only].push(card);
    else free.push(card);
  }
  for (const seat of hidden) dealt[seat].push(...free.splice(0, room(seat)));
  return bySeat((seat) => hands[seat] ?? dealt[seat]);
}

// A doubt is how much less likely a hand is for the way that it was played, as a natural logarithm.

const ODD_LEAD = 2.5;
const WASTED_HONOUR = 2.5;
const TRICK_NOT_TAKEN = 1.8;
const LOW_IN_THIRD_SEAT = 1.2;

/** Gives the doubt that a hidden player's cards cast on a hand that he might have left. */
function inferFromPlay(knowledge: PlayerKnowledge, seat: Seat): (left: Hand) => number {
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
