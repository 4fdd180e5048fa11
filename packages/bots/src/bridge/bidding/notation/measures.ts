import { SUITS, type Suit } from "@parlor/core/bridge";
import { suitsLeftToUs, uncontrolledSuits } from "../auction/partnership.ts";
import type { Facts } from "../auction/types.ts";
import { ACE, type Holding, hcpIn, KING, QUEEN } from "../hand/holding.ts";
import { rangeIn } from "../hand/picture.ts";
import { type SuitSet, suitsIn } from "../hand/suit-set.ts";
import * as value from "../hand/valuation.ts";
import { weakMemo } from "../memo.ts";

/** Something that can be counted in a hand. A yes or no counts as 1 or 0. */
export interface Measure {
  /** `#` stands for the range, and `@` for the suit. A yes or no gives the words for no after `|`. */
  readonly words: string;
  /** What it is to be one out, in points. */
  readonly weight: number;
  count(hand: Holding, suit: Suit, facts: Facts): number | boolean;
  /** Whether there is nothing to count, so that it promises nothing. */
  isVacuous?(facts: Facts): boolean;
}

const POINT = 1;
const CARD = 3;
const TRICK = 3;
/** No judgement can make up for a missing ace. */
const EXACT = 10;

const measure = (words: string, weight: number, count: Measure["count"]): Measure => ({
  words,
  weight,
  count,
});

const holds =
  (rank: number) =>
  ({ cards }: Holding, suit: Suit): boolean =>
    (cards[suit] & rank) !== 0;

const isControlled = (hand: Holding, suit: Suit): boolean => value.controlRound(hand, suit) <= 2;

const stopsAll = (hand: Holding, suits: SuitSet): boolean =>
  suitsIn(suits).every((suit) => value.hasStopper(hand, suit));

const uncontrolled = weakMemo(uncontrolledSuits);
const leftToUs = weakMemo(suitsLeftToUs);

/** By the words that name them, with `@` for a suit. */
export const MEASURES: Readonly<Record<string, Measure>> = {
  "length @": measure("# @", CARD, (hand, suit) => hand.lengths[suit]),
  "support @": measure("# points in support of @", POINT, value.supportPoints),
  "playing @": measure("# points with @ as trumps", POINT, value.playingPoints),
  "slam points @": measure("# points for a slam in @", POINT, (hand, suit, { partner }) =>
    value.slamPoints(hand, suit, partner.lengths),
  ),
  "hcp @": measure("# HCP in @", POINT, (hand, suit) => hcpIn(hand.cards[suit])),
  "tops @": measure("# of the top three @", CARD, value.topsIn),
  "honours @": measure("# of the top five @", CARD, value.honoursIn),
  "good @": measure(
    "good @|weak @",
    CARD,
    (hand, suit) => value.topsIn(hand, suit) >= 2 || value.honoursIn(hand, suit) >= 3,
  ),
  "stopper @": measure("@ stopped|@ not stopped", CARD, value.hasStopper),
  "ace @": measure("the ace of @|no ace of @", EXACT, holds(ACE)),
  "king @": measure("the king of @|no king of @", EXACT, holds(KING)),
  "queen @": measure("the queen of @|no queen of @", EXACT, holds(QUEEN)),
  "keycards @": measure("# key cards", EXACT, value.keyCards),
  "first @": measure(
    "first-round control of @|no first-round control of @",
    EXACT,
    (hand, suit) => value.controlRound(hand, suit) === 1,
  ),
  "control @": measure("control of @|no control of @", EXACT, isControlled),
  "longest @": measure(
    "no suit longer than @|a suit longer than @",
    CARD,
    (hand, suit) => hand.lengths[suit] === hand.pattern[0],
  ),
  "side losers @": measure(
    "# losers outside @",
    CARD,
    (hand, suit) => value.losers(hand) - value.losersIn(hand, suit),
  ),
  "trumps @": measure("# trump tricks in @", TRICK, value.trumpTricks),
  "defence @": measure(
    "# tricks in defence with @ as trumps",
    TRICK,
    (hand, suit) =>
      value.quickTricks(hand) - value.quickTricksIn(hand, suit) + value.trumpTricks(hand, suit),
  ),

  hcp: measure("# HCP", POINT, ({ hcp }) => hcp),
  points: measure("# points", POINT, value.points),
  aces: measure("# aces", EXACT, (hand) => value.countHeld(hand, ACE)),
  kings: measure("# kings", EXACT, (hand) => value.countHeld(hand, KING)),
  losers: measure("# losers", CARD, value.losers),
  tricks: measure("# playing tricks", TRICK, value.playingTricks),
  quick: measure("# quick tricks", TRICK, value.quickTricks),
  twenty: measure(
    "# for HCP and the two longest suits",
    POINT,
    ({ hcp, pattern }) => hcp + (pattern[0] ?? 0) + (pattern[1] ?? 0),
  ),
  fifteen: measure("# for HCP and spades", POINT, ({ hcp, lengths }) => hcp + lengths.S),
  long: measure("a longest suit of #", CARD, ({ pattern }) => pattern[0] ?? 0),
  second: measure("a second suit of #", CARD, ({ pattern }) => pattern[1] ?? 0),
  short: measure("a shortest suit of #", CARD, ({ pattern }) => pattern[3] ?? 0),
  balanced: measure("balanced|unbalanced", CARD, value.isBalanced),
  semibalanced: measure(
    "fairly balanced|a singleton, a void or a very long suit",
    CARD,
    value.isSemibalanced,
  ),
  controls: measure("every suit controlled|a suit uncontrolled", EXACT, (hand) =>
    SUITS.every((suit) => isControlled(hand, suit)),
  ),
  stoppers: {
    words: "their suits stopped|their suits not stopped",
    weight: TRICK,
    count: (hand, _suit, { theirSuits }) => stopsAll(hand, theirSuits),
    isVacuous: ({ theirSuits }) => theirSuits === 0,
  },
  guards: measure(
    "the unbid suits stopped|an unbid suit not stopped",
    CARD,
    (hand, _suit, { unbidSuits }) => stopsAll(hand, unbidSuits),
  ),
  covered: measure(
    "every suit controlled that partner may not|a suit that neither may control",
    TRICK,
    (hand, _suit, facts) => suitsIn(uncontrolled(facts)).every((suit) => isControlled(hand, suit)),
  ),
  exposed: measure(
    "a singleton or void that partner has not covered|no singleton or void, unless partner covers it",
    CARD,
    (hand, _suit, facts) =>
      suitsIn(leftToUs(facts)).some(
        (suit) => hand.lengths[suit] <= 1 && !value.hasStopper(hand, suit),
      ),
  ),
  theirs: measure("# cards in their suit", CARD, ({ lengths }, _suit, { theirSuits }) =>
    suitsIn(theirSuits).reduce((most, suit) => Math.max(most, lengths[suit]), 0),
  ),
  unbid: measure("# cards in each unbid suit", CARD, ({ lengths }, _suit, { unbidSuits }) =>
    suitsIn(unbidSuits).reduce((fewest, suit) => Math.min(fewest, lengths[suit]), 13),
  ),
};

/** A count for the partnership: one of the hand's own, plus what the auction adds to it. */
export interface JointMeasure {
  readonly own: string;
  added(facts: Facts, suit: Suit): number;
}

export const JOINT_MEASURES: Readonly<Record<string, JointMeasure>> = {
  "fit @": { own: "length @", added: ({ partner }, suit) => partner.lengths[suit].min },
  "combined @": { own: "playing @", added: ({ partner }) => partner.strength.min },
  "slam @": { own: "slam points @", added: ({ partner }) => partner.strength.min },
  "extra @": { own: "playing @", added: ({ me }) => -me.strength.min },
  "possible @": { own: "playing @", added: ({ partner }) => partner.strength.max },
  "longer @": { own: "length @", added: ({ me }, suit) => -me.lengths[suit].min },
  "ourkeycards @": {
    own: "keycards @",
    added: ({ partner }, suit) => rangeIn(partner.picture, `keycards ${suit}`).min,
  },
  combined: { own: "hcp", added: ({ partner }) => partner.highCards.min },
  extra: { own: "hcp", added: ({ me }) => -me.highCards.min },
  possible: { own: "hcp", added: ({ partner }) => partner.highCards.max },
  ouraces: { own: "aces", added: ({ partner }) => rangeIn(partner.picture, "aces").min },
  ourkings: { own: "kings", added: ({ partner }) => rangeIn(partner.picture, "kings").min },
};
