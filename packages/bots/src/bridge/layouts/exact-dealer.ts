import type { Dice } from "@parlor/core";
import type { BySuit, Suit } from "@parlor/core/bridge";
import { HAND_SIZE } from "@parlor/core/bridge/internal";
import { type Holding, holdingWith } from "../bidding/hand/holding.ts";
import type { Range } from "../bidding/hand/picture.ts";
import { memo } from "../bidding/memo.ts";
import { type Limits, WHOLE_SUIT } from "./hand-dealer.ts";
import { Lottery } from "./lottery.ts";
import type { ThreeHands } from "./shapes.ts";
import { type Division, dealSuit, divisionsOf, type Totals } from "./suit-division.ts";

// Dealing at random until the hands fit would seldom find a two-suiter opposite a strong two clubs.
// So the deals that keep within the limits are counted, the majors apart from the minors, and one
// is drawn by those counts. Each is as likely as any other, however few there are.

export interface ExactLimits extends Limits {
  /** The cards that the hand must hold. */
  readonly cards: BySuit<number>;
}

const PACK_POINTS = 40;
const SIZES = HAND_SIZE + 1;
/** Two suits hold from 0 to 20 points. */
const POINTS = 21;

/** The key of a sum of totals is the sum of their keys. */
const keyOf = ({ cards1, cards2, points1, points2 }: Totals): number =>
  ((cards1 * SIZES + cards2) * POINTS + points1) * POINTS + points2;

const totalsOf = (key: number): Totals => ({
  cards1: Math.floor(key / (POINTS * POINTS * SIZES)),
  cards2: Math.floor(key / (POINTS * POINTS)) % SIZES,
  points1: Math.floor(key / POINTS) % POINTS,
  points2: key % POINTS,
});

interface TwoSuits {
  /** In how many ways they can be dealt, by the key of their totals. */
  readonly ways: Float64Array;
  deal(key: number, dice: Dice): readonly [ThreeHands<number>, ThreeHands<number>];
}

function twoSuits(higher: readonly Division[], lower: readonly Division[]): TwoSuits {
  const ways = new Float64Array(SIZES * SIZES * POINTS * POINTS);
  for (const one of higher) {
    const key = keyOf(one);
    for (const other of lower) {
      if (one.cards1 + other.cards1 >= SIZES || one.cards2 + other.cards2 >= SIZES) continue;
      const at = key + keyOf(other);
      ways[at] = (ways[at] ?? 0) + one.placings.total * other.placings.total;
    }
  }
  const lowerByKey = new Map(lower.map((division) => [keyOf(division), division]));
  const higherFor = memo((key: number) => {
    const { cards2 } = totalsOf(key);
    const lottery = new Lottery<Division>();
    for (const one of higher) {
      const other = one.cards2 <= cards2 && lowerByKey.get(key - keyOf(one));
      if (other) lottery.add(one, one.placings.total * other.placings.total);
    }
    return lottery;
  });
  return {
    ways,
    deal(key, dice) {
      const one = higherFor(key).draw(dice);
      const other = lowerByKey.get(key - keyOf(one));
      if (!other) throw new Error("A division that was counted cannot be drawn");
      return [dealSuit(one, dice), dealSuit(other, dice)];
    },
  };
}

/** Visits the key of each total in the minors that goes with a total in the majors. */
function forEachRest(
  majors: number,
  [one, two, three]: ThreeHands<Range>,
  unseenPoints: number,
  visit: (key: number) => void,
): void {
  const { cards1, cards2, points1, points2 } = totalsOf(majors);
  const start = keyOf({
    cards1: HAND_SIZE - cards1,
    cards2: HAND_SIZE - cards2,
    points1: 0,
    points2: 0,
  });
  const mostFirst = Math.min(POINTS - 1, one.max - points1);
  for (let first = Math.max(0, one.min - points1); first <= mostFirst; first++) {
    const left = unseenPoints - points1 - points2 - first;
    const most = Math.min(POINTS - 1, two.max - points2, left - three.min);
    for (let second = Math.max(0, two.min - points2, left - three.max); second <= most; second++)
      visit(start + first * POINTS + second);
  }
}

/** Deals the cards that one player cannot see, always within the limits. `null` if no deal is. */
export function exactDealer(
  own: Holding,
  [one, two, three]: ThreeHands<ExactLimits>,
): ((dice: Dice) => ThreeHands<Holding>) | null {
  const unseenPoints = PACK_POINTS - own.hcp;
  const points = [one.hcp, two.hcp, three.hcp] as const;
  const isHopeless =
    points.some(({ min, max }) => min > max) ||
    one.hcp.min + two.hcp.min + three.hcp.min > unseenPoints;
  if (isHopeless) return null;

  const divide = (suit: Suit): Division[] =>
    divisionsOf(WHOLE_SUIT & ~own.cards[suit], [
      { length: one.lengths[suit], cards: one.cards[suit] },
      { length: two.lengths[suit], cards: two.cards[suit] },
      { length: three.lengths[suit], cards: three.cards[suit] },
    ]);
  const majors = twoSuits(divide("S"), divide("H"));
  const minors = twoSuits(divide("D"), divide("C"));

  const majorKeys = new Lottery<number>();
  majors.ways.forEach((ways, key) => {
    if (ways === 0) return;
    let rest = 0;
    forEachRest(key, points, unseenPoints, (other) => {
      rest += minors.ways[other] ?? 0;
    });
    majorKeys.add(key, ways * rest);
  });
  if (majorKeys.total === 0) return null;

  const minorKeysFor = memo((key: number) => {
    const lottery = new Lottery<number>();
    forEachRest(key, points, unseenPoints, (other) => lottery.add(other, minors.ways[other] ?? 0));
    return lottery;
  });
  return (dice) => {
    const key = majorKeys.draw(dice);
    const [S, H] = majors.deal(key, dice);
    const [D, C] = minors.deal(minorKeysFor(key).draw(dice), dice);
    const hand = (at: 0 | 1 | 2): Holding =>
      holdingWith({ S: S[at], H: H[at], D: D[at], C: C[at] });
    return [hand(0), hand(1), hand(2)];
  };
}
