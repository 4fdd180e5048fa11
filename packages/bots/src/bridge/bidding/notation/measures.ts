import { SUITS, type Suit } from "@parlor/core/bridge";
import {
  ownPicture,
  partnersPicture,
  suitsLeftToUs,
  theirSuits,
  unbidSuits,
  uncontrolledSuits,
} from "../auction-facts.ts";
import { ACE, type Holding, hcpIn, KING } from "../holding.ts";
import { highCardsIn, lengthIn, rangeIn, strengthIn } from "../picture.ts";
import type { Scene } from "../types.ts";
import * as value from "../valuation.ts";

/** Something that can be counted in a hand. A yes or no counts as 1 or 0. */
export interface HandMeasure {
  /** `#` stands for the range, and `@` for the suit. */
  readonly words: string;
  /** Gives the counter for one auction, so that the auction is read only once. */
  counter(suit: Suit, scene: Scene): (hand: Holding) => number | boolean;
  /** Whether there is nothing to count, so that it promises nothing. */
  isVacuous?(scene: Scene): boolean;
}

const plain = (
  words: string,
  count: (hand: Holding, suit: Suit) => number | boolean,
): HandMeasure => ({
  words,
  counter: (suit) => (hand) => count(hand, suit),
});

const over = (
  words: string,
  suitsIn: (scene: Scene) => readonly Suit[],
  count: (hand: Holding, suits: readonly Suit[]) => number | boolean,
): HandMeasure => ({
  words,
  counter(_suit, scene) {
    const suits = suitsIn(scene);
    return (hand) => count(hand, suits);
  },
});

const stopsAll = (hand: Holding, suits: readonly Suit[]): boolean =>
  suits.every((suit) => value.hasStopper(hand, suit));
const lengthsOf = (hand: Holding, suits: readonly Suit[]): number[] =>
  suits.map((suit) => hand.lengths[suit]);

/** Those that are followed by a suit. */
export const SUIT_MEASURES: Readonly<Record<string, HandMeasure>> = {
  length: plain("# @", (hand, suit) => hand.lengths[suit]),
  support: plain("# points in support of @", value.supportPoints),
  playing: plain("# points with @ as trumps", value.playingPoints),
  hcp: plain("# HCP in @", (hand, suit) => hcpIn(hand.cards[suit])),
  tops: plain("# of the top three @", value.topsIn),
  honours: plain("# of the top five @", value.honoursIn),
  good: plain(
    "good @",
    (hand, suit) => value.topsIn(hand, suit) >= 2 || value.honoursIn(hand, suit) >= 3,
  ),
  stopper: plain("@ stopped", value.hasStopper),
  ace: plain("the ace of @", (hand, suit) => (hand.cards[suit] & ACE) !== 0),
  first: plain("first-round control of @", (hand, suit) => value.controlRound(hand, suit) === 1),
  control: plain("control of @", (hand, suit) => value.controlRound(hand, suit) <= 2),
  longest: plain("no suit longer than @", (hand, suit) => hand.lengths[suit] === hand.pattern[0]),
};

export const HAND_MEASURES: Readonly<Record<string, HandMeasure>> = {
  hcp: plain("# HCP", ({ hcp }) => hcp),
  points: plain("# points", value.points),
  aces: plain("# aces", (hand) => value.countHeld(hand, ACE)),
  kings: plain("# kings", (hand) => value.countHeld(hand, KING)),
  losers: plain("# losers", value.losers),
  tricks: plain("# playing tricks", value.playingTricks),
  quick: plain("# quick tricks", value.quickTricks),
  twenty: plain(
    "# for HCP and the two longest suits",
    ({ hcp, pattern: [a = 0, b = 0] }) => hcp + a + b,
  ),
  fifteen: plain("# for HCP and spades", ({ hcp, lengths }) => hcp + lengths.S),
  long: plain("a longest suit of #", ({ pattern }) => pattern[0] ?? 0),
  second: plain("a second suit of #", ({ pattern }) => pattern[1] ?? 0),
  short: plain("a shortest suit of #", ({ pattern }) => pattern[3] ?? 0),
  balanced: plain("balanced", value.isBalanced),
  semibalanced: plain("no singleton or very long suit", value.isSemibalanced),
  controls: plain("every suit controlled", (hand) =>
    SUITS.every((suit) => value.controlRound(hand, suit) <= 2),
  ),
  stoppers: {
    ...over("their suits stopped", theirSuits, stopsAll),
    isVacuous: (scene) => theirSuits(scene).length === 0,
  },
  guards: over("the unbid suits stopped", unbidSuits, stopsAll),
  covered: over("every suit controlled that partner may not", uncontrolledSuits, (hand, suits) =>
    suits.every((suit) => value.controlRound(hand, suit) <= 2),
  ),
  exposed: over("a singleton or void that partner has not covered", suitsLeftToUs, (hand, suits) =>
    suits.some((suit) => hand.lengths[suit] <= 1 && !value.hasStopper(hand, suit)),
  ),
  theirs: over("# cards in their suit", theirSuits, (hand, suits) =>
    Math.max(0, ...lengthsOf(hand, suits)),
  ),
  unbid: over("# cards in each unbid suit", unbidSuits, (hand, suits) =>
    Math.min(13, ...lengthsOf(hand, suits)),
  ),
};

/** A count for the partnership, which is one of the hand's own plus what partner has shown. `extra` takes away what the hand has itself shown. */
export interface JointMeasure {
  readonly own: string;
  partners(scene: Scene, suit: Suit): number;
}

export const JOINT_SUIT_MEASURES: Readonly<Record<string, JointMeasure>> = {
  fit: { own: "length", partners: (scene, suit) => lengthIn(partnersPicture(scene), suit).min },
  combined: { own: "playing", partners: (scene) => strengthIn(partnersPicture(scene)).min },
  extra: { own: "playing", partners: (scene) => -strengthIn(ownPicture(scene)).min },
  possible: { own: "playing", partners: (scene) => strengthIn(partnersPicture(scene)).max },
};

export const JOINT_HAND_MEASURES: Readonly<Record<string, JointMeasure>> = {
  combined: { own: "hcp", partners: (scene) => highCardsIn(partnersPicture(scene)).min },
  extra: { own: "hcp", partners: (scene) => -highCardsIn(ownPicture(scene)).min },
  possible: { own: "hcp", partners: (scene) => highCardsIn(partnersPicture(scene)).max },
  ouraces: { own: "aces", partners: (scene) => rangeIn(partnersPicture(scene), "aces").min },
  ourkings: { own: "kings", partners: (scene) => rangeIn(partnersPicture(scene), "kings").min },
};
