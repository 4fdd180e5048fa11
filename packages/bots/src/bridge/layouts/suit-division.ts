import type { Dice } from "@parlor/core";
import { countOf, hcpIn } from "../bidding/hand/holding.ts";
import type { Range } from "../bidding/hand/picture.ts";
import { HONOURS } from "./hand-dealer.ts";
import { Lottery } from "./lottery.ts";
import { splitsOf, type ThreeHands } from "./shapes.ts";

/** The cards and points that the first two of three hands get. The third has the rest. */
export interface Totals {
  readonly cards1: number;
  readonly cards2: number;
  readonly points1: number;
  readonly points2: number;
}

/** A suit with its honours placed, and room left in each hand for the small cards. */
interface Placing {
  readonly held: ThreeHands<number>;
  readonly room: ThreeHands<number>;
  readonly small: number;
}

/** All the ways to divide one suit that come to the same totals. */
export interface Division extends Totals {
  readonly placings: Lottery<Placing>;
}

export interface SuitLimits {
  readonly length: Range;
  /** The cards that the hand must hold. */
  readonly cards: number;
}

/** Each way to give out these cards, beside those that the hands hold already. */
function sharings(cards: number, held: ThreeHands<number>): ThreeHands<number>[] {
  if (cards === 0) return [held];
  const card = cards & -cards;
  return sharings(cards ^ card, held).flatMap(([one, two, three]): ThreeHands<number>[] => [
    [one | card, two, three],
    [one, two | card, three],
    [one, two, three | card],
  ]);
}

const roomIn = ({ length }: SuitLimits, held: number): Range => ({
  min: length.min - countOf(held),
  max: length.max - countOf(held),
});

/** Every division of a suit's unseen cards that keeps within the limits. */
export function divisionsOf(unseen: number, [one, two, three]: ThreeHands<SuitLimits>): Division[] {
  const fixed = one.cards | two.cards | three.cards;
  if (fixed !== one.cards + two.cards + three.cards || (fixed & ~unseen) !== 0) return [];
  const small = unseen & ~fixed & ~HONOURS;
  const divisions = new Map<string, Division>();
  for (const held of sharings(unseen & ~fixed & HONOURS, [one.cards, two.cards, three.cards])) {
    const rooms = [roomIn(one, held[0]), roomIn(two, held[1]), roomIn(three, held[2])] as const;
    const [points1, points2] = [hcpIn(held[0]), hcpIn(held[1])];
    for (const { first, second, third, ways } of splitsOf(countOf(small), rooms)) {
      const [cards1, cards2] = [first + countOf(held[0]), second + countOf(held[1])];
      const key = `${cards1} ${cards2} ${points1} ${points2}`;
      const division = divisions.get(key) ?? {
        cards1,
        cards2,
        points1,
        points2,
        placings: new Lottery<Placing>(),
      };
      division.placings.add({ held, room: [first, second, third], small }, ways);
      divisions.set(key, division);
    }
  }
  return [...divisions.values()];
}

/** Each small card goes to a hand in proportion to the room that it has left. */
export function dealSuit({ placings }: Division, dice: Dice): ThreeHands<number> {
  const { held, room, small } = placings.draw(dice);
  let [one, two, three] = held;
  let [first, second, third] = room;
  // Nine small cards use 19 of a draw's 53 bits, so one draw places them all.
  let fraction = dice.draw();
  for (let left = small; left !== 0; left &= left - 1) {
    fraction *= first + second + third;
    const place = Math.floor(fraction);
    fraction -= place;
    if (place < first) {
      one |= left & -left;
      first--;
    } else if (place < first + second) {
      two |= left & -left;
      second--;
    } else {
      three |= left & -left;
      third--;
    }
  }
  return [one, two, three];
}
