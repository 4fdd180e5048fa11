import type { Dice } from "@parlor/core";
import { type BySuit, SUITS } from "@parlor/core/bridge";
import { HAND_SIZE } from "@parlor/core/bridge/internal";
import type { Range } from "../bidding/hand/picture.ts";

/** How many of one suit's unseen cards each of three hands gets. */
export interface Split {
  readonly first: number;
  readonly second: number;
  readonly third: number;
  /** In how many ways the cards can be dealt so. */
  readonly ways: number;
}

export type ThreeHands<Item> = readonly [Item, Item, Item];

const factorial = (count: number): number => (count < 2 ? 1 : count * factorial(count - 1));

export function splitsOf(cards: number, [one, two, three]: ThreeHands<Range>): Split[] {
  const splits: Split[] = [];
  for (let first = Math.max(0, one.min); first <= Math.min(cards, one.max); first++) {
    for (let second = Math.max(0, two.min); second <= Math.min(cards - first, two.max); second++) {
      const third = cards - first - second;
      const ways = factorial(cards) / (factorial(first) * factorial(second) * factorial(third));
      if (third >= three.min && third <= three.max) splits.push({ first, second, third, ways });
    }
  }
  return splits;
}

const SIZES = HAND_SIZE + 1;

/**
 * Draws the shapes of three hands within these lengths, each as often as a fair deal would give it.
 * It gives a split for each suit, from spades down. `null` if no shapes fit.
 */
export function shapeDrawer(
  unseen: BySuit<number>,
  [one, two, three]: ThreeHands<BySuit<Range>>,
): ((dice: Dice) => Split[]) | null {
  const suits = SUITS.map((suit) => splitsOf(unseen[suit], [one[suit], two[suit], three[suit]]));
  const known = new Float64Array(SUITS.length * SIZES * SIZES).fill(-1);

  /** The ways for the suits from this one on to give the first two hands so many cards. */
  function waysFrom(suit: number, first: number, second: number): number {
    if (first < 0 || second < 0) return 0;
    const splits = suits[suit];
    if (!splits) return Number(first === 0 && second === 0);
    const at = (suit * SIZES + first) * SIZES + second;
    let ways = known[at] ?? 0;
    if (ways >= 0) return ways;
    ways = 0;
    for (const split of splits)
      ways += split.ways * waysFrom(suit + 1, first - split.first, second - split.second);
    known[at] = ways;
    return ways;
  }

  if (waysFrom(0, HAND_SIZE, HAND_SIZE) === 0) return null;
  // The likeliest come first, so that a draw seldom looks at many.
  for (const splits of suits) splits.sort((a, b) => b.ways - a.ways);

  return (dice) => {
    const drawn: Split[] = [];
    let [first, second] = [HAND_SIZE, HAND_SIZE];
    for (const splits of suits) {
      const suit = drawn.length;
      let left = dice.draw() * waysFrom(suit, first, second);
      let chosen: Split | undefined;
      for (const split of splits) {
        const ways = split.ways * waysFrom(suit + 1, first - split.first, second - split.second);
        if (ways > 0) chosen = split;
        left -= ways;
        if (left < 0) break;
      }
      if (!chosen) throw new Error("A shape that was counted cannot be drawn");
      drawn.push(chosen);
      first -= chosen.first;
      second -= chosen.second;
    }
    return drawn;
  };
}
