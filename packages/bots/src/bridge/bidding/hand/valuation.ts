import type { BySuit, Suit } from "@parlor/core/bridge";
import {
  ACE,
  countOf,
  type Holding,
  hcpIn,
  JACK,
  KING,
  QUEEN,
  sumOver,
  TEN,
  TOP_THREE,
} from "./holding.ts";
import type { Range } from "./picture.ts";

// The ways that players value a hand.

const TOP_FIVE = TOP_THREE | JACK | TEN;

export const topsIn = ({ cards }: Holding, suit: Suit): number => countOf(cards[suit] & TOP_THREE);

export const honoursIn = ({ cards }: Holding, suit: Suit): number =>
  countOf(cards[suit] & TOP_FIVE);

export const countHeld = ({ cards }: Holding, rank: number): number =>
  sumOver((suit) => Number((cards[suit] & rank) !== 0));

/** High cards, and one for each card past the fourth in a suit, up to four. */
export const points = ({ hcp, lengths }: Holding): number =>
  hcp +
  Math.min(
    4,
    sumOver((suit) => Math.max(0, lengths[suit] - 4)),
  );

/** A bare king, queen or jack, or a doubleton queen or jack, is likely to fall. */
function isUnguarded({ cards, lengths }: Holding, suit: Suit): boolean {
  const hasHonour = hcpIn(cards[suit]) > 0;
  if (lengths[suit] === 1) return hasHonour && !(cards[suit] & ACE);
  return lengths[suit] === 2 && hasHonour && !(cards[suit] & (ACE | KING));
}

const shortness = (hand: Holding, trumps: Suit, scale: readonly number[]): number =>
  sumOver((suit) =>
    suit === trumps ? 0 : (scale[hand.lengths[suit]] ?? 0) - Number(isUnguarded(hand, suit)),
  );

/** Dummy's points: a void, singleton and doubleton are 5, 3 and 1 with four trumps, and 3, 2 and 1 with three. */
export function supportPoints(hand: Holding, trumps: Suit): number {
  const length = hand.lengths[trumps];
  return length < 3
    ? hand.hcp
    : hand.hcp + shortness(hand, trumps, length > 3 ? [5, 3, 1] : [3, 2, 1]);
}

/** What a hand is worth once a fit is found, be it dummy or the long hand. */
export function playingPoints(hand: Holding, trumps: Suit): number {
  const length = hand.lengths[trumps];
  if (length < 5) return supportPoints(hand, trumps);
  return Math.max(points(hand), hand.hcp + shortness(hand, trumps, [3, 2, 1]) + length - 5);
}

/** A, Kx, Qxx or Jxxx; or any five cards. */
export function hasStopper({ cards, lengths }: Holding, suit: Suit): boolean {
  const best = cards[suit] & -cards[suit];
  return best !== 0 && lengths[suit] >= Math.min(32 - Math.clz32(best), 5);
}

/** 1 for an ace or void, 2 for a guarded king or a singleton, and otherwise 3. */
export function controlRound({ cards, lengths }: Holding, suit: Suit): number {
  if (cards[suit] & ACE || lengths[suit] === 0) return 1;
  return cards[suit] & KING || lengths[suit] === 1 ? 2 : 3;
}

export const losersIn = ({ cards, lengths }: Holding, suit: Suit): number =>
  countOf(~cards[suit] & ((1 << Math.min(lengths[suit], 3)) - 1));

export const losers = (hand: Holding): number => sumOver((suit) => losersIn(hand, suit));

/** AK is 2, AQ 1.5, A or KQ 1, and a guarded king 0.5. */
export function quickTricksIn({ cards, lengths }: Holding, suit: Suit): number {
  const has = (ranks: number): boolean => (cards[suit] & ranks) === ranks;
  if (has(ACE)) return has(KING) ? 2 : 1 + 0.5 * Number(has(QUEEN));
  if (has(KING | QUEEN)) return 1;
  return has(KING) && lengths[suit] > 1 ? 0.5 : 0;
}

export const quickTricks = (hand: Holding): number => sumOver((suit) => quickTricksIn(hand, suit));

/** What the hand should take with its long suit as trumps. */
export const playingTricks = (hand: Holding): number =>
  sumOver((suit) => {
    const length = hand.lengths[suit];
    const honours = Math.min(
      length,
      3,
      Math.max(quickTricksIn(hand, suit), topsIn(hand, suit) - 0.5, honoursIn(hand, suit) - 1.5),
    );
    const solid = topsIn(hand, suit) === 3 ? 3 : honours;
    return solid + Math.max(0, length - 3) - (length === 4 ? 0.5 : 0);
  });

export const isBalanced = ({ pattern }: Holding): boolean =>
  (pattern[3] ?? 0) >= 2 && (pattern[2] ?? 0) >= 3;

/** Also 5-4-2-2 and 6-3-2-2. */
export const isSemibalanced = ({ pattern }: Holding): boolean =>
  (pattern[3] ?? 0) >= 2 && (pattern[0] ?? 0) <= 6;

/** The four aces and the king of trumps. */
export const keyCards = (hand: Holding, trumps: Suit): number =>
  countHeld(hand, ACE) + Number((hand.cards[trumps] & KING) !== 0);

/** The tricks that a holding in trumps should take against a declarer who has most of the rest. */
export function trumpTricks({ cards, lengths }: Holding, trumps: Suit): number {
  const length = lengths[trumps];
  // An honour scores if there are enough small cards to wait while the higher ones are played.
  const guarded = [ACE, KING, QUEEN, JACK, TEN].filter((rank, above) => {
    const missing = above - countOf(cards[trumps] & (rank - 1));
    return (cards[trumps] & rank) !== 0 && length > above && missing <= 3;
  });
  return Math.max(guarded.length, length - 3);
}

const SLAM_SHORTNESS = [3.5, 2, 0.5];

/** A side suit's worth beyond its high-card points. */
function sideSuitWorth(hand: Holding, suit: Suit, { min, max }: Range, canRuff: boolean): number {
  const [cards, length] = [hand.cards[suit], hand.lengths[suit]];
  const ruffs = canRuff ? (SLAM_SHORTNESS[length] ?? 0) - Number(isUnguarded(hand, suit)) / 2 : 0;
  const long = Math.max(0, length - 4) / 2;
  if (max <= 1) return length > 2 ? 1.5 - hcpIn(cards & ~ACE) / 2 : -hcpIn(cards & ~ACE) / 2;
  if (min >= 5) return long + ruffs / 2;
  return long + ruffs - countOf(cards & (QUEEN | JACK)) / 2;
}

/**
 * Points for a slam. Aces, extra trumps and honours in partner's long suits count for more, and stray
 * queens and jacks, or honours opposite a singleton, for less. The weights are rounded from a fit to solved deals.
 */
export function slamPoints(hand: Holding, trumps: Suit, opposite: BySuit<Range>): number {
  const length = hand.lengths[trumps];
  const spare = Math.max(0, length + opposite[trumps].min - 8);
  const sides = sumOver((suit) =>
    suit === trumps ? 0 : sideSuitWorth(hand, suit, opposite[suit], length > 2),
  );
  const trumpWorth = (spare > 0 ? 0.5 + spare / 2 : 0) + (length >= 5 ? 0.5 : 0);
  return hand.hcp + countHeld(hand, ACE) / 2 + trumpWorth + sides;
}
