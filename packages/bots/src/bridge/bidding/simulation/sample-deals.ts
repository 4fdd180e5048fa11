import { below, type Dice } from "@parlor/core";
import {
  type BySeat,
  bySeat,
  type Card,
  type Hand,
  leftOf,
  PACK,
  partnerOf,
  rightOf,
  type Seat,
} from "@parlor/core/bridge";
import { HAND_SIZE } from "@parlor/core/bridge/internal";
import { type Holding, holdingOf } from "../holding.ts";
import type { Inference } from "../types.ts";

/** One way in which the cards could lie. */
export type SampledDeal = BySeat<Holding>;

const MOST_DRAWS = 4000;
/** Tries at sharing the rest between the opponents, for each hand that suits partner. */
const SPLITS = 30;

/** Moves a random hand to the front of the cards, and counts it. */
function drawHand(cards: Card[], dice: Dice): Holding {
  for (let place = 0; place < HAND_SIZE; place++) {
    const other = place + below(dice, cards.length - place);
    const [here, there] = [cards[place], cards[other]];
    if (here && there) [cards[place], cards[other]] = [there, here];
  }
  return holdingOf(cards.slice(0, HAND_SIZE));
}

/** Layouts in which partner would have called just so, and the opponents keep their promises. */
export function* sampleDealsFor(
  seat: Seat,
  hand: Hand,
  inferences: BySeat<Inference>,
  dice: Dice,
): Generator<SampledDeal> {
  const [partner, left, right] = [partnerOf(seat), leftOf(seat), rightOf(seat)];
  const own = holdingOf(hand);
  const unseen = PACK.filter((card) => !hand.includes(card));
  for (let draws = 0; draws < MOST_DRAWS; draws++) {
    const partners = drawHand(unseen, dice);
    const { promisesBroken, callsOtherwise } = inferences[partner];
    if (promisesBroken(partners) > 0 || callsOtherwise(partners) > 0) continue;

    const theirs = unseen.slice(HAND_SIZE);
    for (let splits = 0; splits < SPLITS; splits++, draws++) {
      const lefts = drawHand(theirs, dice);
      if (inferences[left].promisesBroken(lefts) > 0) continue;
      const rights = holdingOf(theirs.slice(HAND_SIZE));
      if (inferences[right].promisesBroken(rights) > 0) continue;
      const hands = { [partner]: partners, [left]: lefts, [right]: rights };
      yield bySeat((one) => hands[one] ?? own);
      break;
    }
  }
}
