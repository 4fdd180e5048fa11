import { type Dice, shuffle } from "@parlor/core";
import { bySeat, type Card, type Deal, type Seat, suitOf } from "@parlor/core/bridge";
import { HAND_SIZE } from "@parlor/core/bridge/internal";
import type { Bidder } from "../bidding/bidder.ts";
import { holdingOf } from "../bidding/hand/holding.ts";
import { inferFromPlay } from "./inference.ts";
import type { PlayerKnowledge } from "./knowledge.ts";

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
