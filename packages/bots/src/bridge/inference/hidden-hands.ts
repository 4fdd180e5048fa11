import type { Dice } from "@parlor/core";
import {
  type BySuit,
  bySeat,
  type Deal,
  dummyOf,
  isAuctionOver,
  type Seat,
  SUITS,
} from "@parlor/core/bridge";
import { bySuit, HAND_SIZE } from "@parlor/core/bridge/internal";
import { countOf, holdingOf } from "../bidding/hand/holding.ts";
import { handFrom } from "../carding/cards.ts";
import { type Layout, layoutDrawer } from "../layouts/layouts.ts";
import { evidenceOf, type Sources } from "./hand-evidence.ts";
import { fitToContract } from "./set-contract.ts";
import { TwoHandDealer } from "./two-hands.ts";
import { weighted } from "./weighted.ts";

/** Ways in which the cards could lie. Only the cards themselves rule one out, so there always are some. */
export interface HiddenHands {
  /** Each comes in proportion to how well it fits the calls and the play. */
  draw(): Deal;
  /** How well a deal fits. Only its ratio to another's means anything. */
  likelihood(deal: Deal): number;
}

interface Draw {
  readonly cards: BySuit<number>;
  readonly weight: number;
  readonly order: number;
}

/** For each deal of a batch: how many draws' worth of weight to choose among, and the most draws to make. */
const WORTH_A_DEAL = 2;
const MOST_DRAWS_A_DEAL = 30;
const LARGEST_BATCH = 32;
const TRIES_FOR_A_SET_CONTRACT = 60;
/** Steps of this size round a circle leave no large gap, wherever they stop. */
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;
const TOP_FOUR = 0b1111;

/** Puts like hands together, so that evenly spaced picks share out the honours and breaks fairly. */
const orderOf = (cards: BySuit<number>): number =>
  SUITS.reduce(
    (order, suit) => order * 16 + countOf(cards[suit]),
    SUITS.reduce((order, suit) => order * 16 + (cards[suit] & TOP_FOUR), 0),
  );

function picksFrom(draws: readonly Draw[], count: number, dice: Dice): BySuit<number>[] {
  let total = 0;
  const sorted = draws
    .toSorted((a, b) => a.order - b.order)
    .map(({ cards, weight }) => {
      total += weight;
      return { cards, upTo: total };
    });
  const start = dice.draw();
  return Array.from(
    { length: count },
    (_, at) => ((start + at * GOLDEN_RATIO) % 1) * total,
  ).flatMap((share) => sorted.find(({ upTo }) => upTo >= share)?.cards ?? []);
}

function twoHidden(
  sources: Sources,
  [first, second]: readonly [Seat, Seat],
  size: number,
  dice: Dice,
): HiddenHands {
  const { hands, played } = sources.knowledge;
  const unseen = holdingOf(sources.knowledge.unseen);
  const [one, other] = [evidenceOf(first, sources), evidenceOf(second, sources)];
  const dealer = new TwoHandDealer(unseen, HAND_SIZE - played[first].length, [one, other]);
  const rest = (cards: BySuit<number>): BySuit<number> =>
    bySuit((suit) => unseen.cards[suit] & ~cards[suit]);
  const likelihood = (cards: BySuit<number>): number =>
    one.likelihood(cards) * other.likelihood(rest(cards));

  function batch(): BySuit<number>[] {
    const draws: Draw[] = [];
    let [sum, squares] = [0, 0];
    // The square of the sum over the sum of the squares is how many equal draws they are worth.
    while (sum * sum <= squares * WORTH_A_DEAL * size && draws.length < MOST_DRAWS_A_DEAL * size) {
      const { cards, guess } = dealer.deal(dice);
      const weight = likelihood(cards) / guess;
      draws.push({ cards, weight, order: orderOf(cards) });
      sum += weight;
      squares += weight * weight;
    }
    return picksFrom(draws, size, dice);
  }

  let waiting: BySuit<number>[] = [];
  return {
    likelihood: (deal) => likelihood(holdingOf(deal[first]).cards),
    draw() {
      if (waiting.length === 0) waiting = batch();
      const cards = waiting.shift();
      if (!cards) throw new Error("A batch of deals was empty");
      return bySeat((seat) => hands[seat] ?? handFrom(seat === first ? cards : rest(cards)));
    },
  };
}

/** Before the lead there are only the calls to go by or, if there were none, the contract. */
function threeHidden({ knowledge, auction }: Sources, viewer: Seat, dice: Dice): HiddenHands {
  const { contract, hands } = knowledge;
  const draw = layoutDrawer(auction, holdingOf(hands[viewer] ?? []), dice, viewer);
  const tries = isAuctionOver(knowledge.auction) ? 1 : TRIES_FOR_A_SET_CONTRACT;
  return {
    likelihood: () => 1,
    draw() {
      const layouts = Array.from({ length: tries }, draw);
      const fit = (one: Layout): number =>
        fitToContract(contract, one[contract.declarer], one[dummyOf(contract)]);
      const all = layouts.reduce((sum, one) => sum + fit(one), 0);
      const layout = weighted(layouts, fit, dice.draw() * all);
      return bySeat((seat) => handFrom(layout[seat].cards));
    },
  };
}

/** They are found in batches, which are no larger than the most that are `wanted`. */
export function hiddenHands(
  sources: Sources,
  viewer: Seat,
  wanted: number,
  dice: Dice,
): HiddenHands {
  const { hands, hidden, unseen } = sources.knowledge;
  const [first, second, third] = hidden;
  // A claimer's hand is faced, which leaves nothing to guess.
  if (!first || !second)
    return { likelihood: () => 1, draw: () => bySeat((seat) => hands[seat] ?? unseen) };
  if (!third) return twoHidden(sources, [first, second], Math.min(wanted, LARGEST_BATCH), dice);
  return threeHidden(sources, viewer, dice);
}
