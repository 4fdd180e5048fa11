import type { Dice } from "@parlor/core";
import { type BySeat, bySeat, leftOf, partnerOf, rightOf, type Seat } from "@parlor/core/bridge";
import { callersIn } from "../bidding/auction/facts.ts";
import type { Caller } from "../bidding/auction/types.ts";
import type { Holding } from "../bidding/hand/holding.ts";
import { rangeIn } from "../bidding/hand/picture.ts";
import { inferenceOf } from "../bidding/inference.ts";
import type { RuleTurn } from "../bidding/turn.ts";
import { HandDealer, type Limits } from "./hand-dealer.ts";

/** One way in which the cards could lie. */
export type Layout = BySeat<Holding>;

interface Weighed {
  readonly hands: readonly Holding[];
  readonly doubt: number;
  readonly score: number;
}

/** For each layout, the most deals to weigh, and the most tries at dealing them. */
const MOST_DEALS = 40;
const MOST_TRIES = 2000;

/** Points counted with distribution may stand for fewer high cards than the picture supposes. */
export function limitsOf({ lengths, highCards, picture }: Caller): Limits {
  const hcp = rangeIn(picture, "hcp");
  return {
    lengths,
    hcp: { min: Math.max(hcp.min - 1, highCards.min - 2), max: highCards.max + 1 },
  };
}

/**
 * Layouts around one player's hand, each drawn in proportion to how well it fits the other players'
 * calls. Where none fits, those that come nearest are drawn.
 */
export function layoutDrawer(
  turn: RuleTurn,
  own: Holding,
  dice: Dice,
  seat: Seat = turn.facts.seat,
): () => Layout {
  const callers = callersIn(turn.facts);
  const seats = [partnerOf(seat), leftOf(seat), rightOf(seat)] as const;
  const limits = (at: 0 | 1 | 2): Limits => limitsOf(callers[seats[at]]);
  const dealer = new HandDealer(own, [limits(0), limits(1), limits(2)], dice);
  const inferences = seats.map((other) => inferenceOf(other, turn));
  /** Doubt that every layout has, as after a call that no hand fits, tells against none. */
  let leastDoubt: number | null = null;

  function doubtOf(hands: readonly Holding[], limit: number): number {
    let doubt = 0;
    for (const [at, hand] of hands.entries())
      if (doubt <= limit) doubt += inferences[at]?.doubt(hand, limit - doubt) ?? 0;
    return doubt;
  }

  return () => {
    const lastTry = dealer.tries + MOST_TRIES;
    let best: Weighed = { hands: [], doubt: 0, score: Number.POSITIVE_INFINITY };
    for (let deals = 0; deals < MOST_DEALS && dealer.tries < lastTry; deals++) {
      const hands = dealer.deal(lastTry - dealer.tries);
      // Forgiving an exponential amount accepts a deal in proportion to its likelihood.
      const forgiven = -Math.log(1 - dice.draw());
      const doubt = doubtOf(hands, best.score + forgiven);
      if (doubt - forgiven >= best.score) continue;
      best = { hands, doubt, score: doubt - forgiven };
      if (best.score <= (leastDoubt ?? 0)) break;
    }
    leastDoubt = Math.min(leastDoubt ?? best.doubt, best.doubt);
    return bySeat((one) => best.hands[seats.indexOf(one)] ?? own);
  };
}
