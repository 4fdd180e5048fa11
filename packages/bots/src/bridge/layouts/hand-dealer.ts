import type { Dice } from "@parlor/core";
import { type BySuit, SUITS } from "@parlor/core/bridge";
import { bySuit, HAND_SIZE } from "@parlor/core/bridge/internal";
import { type Holding, hcpIn, holdingWith } from "../bidding/hand/holding.ts";
import { outside, type Range } from "../bidding/hand/picture.ts";
import { type Split, shapeDrawer, type ThreeHands } from "./shapes.ts";

/** What a hand must keep within, to be worth a closer look. */
export interface Limits {
  readonly lengths: BySuit<Range>;
  readonly hcp: Range;
}

export const WHOLE_SUIT: number = (1 << HAND_SIZE) - 1;
export const HONOURS = 0b1111;

const widened = (lengths: BySuit<Range>, by: number): BySuit<Range> =>
  bySuit((suit) => ({ min: lengths[suit].min - by, max: lengths[suit].max + by }));

/** Deals the cards that one player cannot see to the other three, without trying hopeless deals. */
export class HandDealer {
  /** How many times it has dealt the honours, which is the measure of its work. */
  tries = 0;
  readonly #unseen: readonly number[];
  readonly #limits: ThreeHands<Limits>;
  readonly #dice: Dice;
  readonly #drawShapes: (dice: Dice) => Split[];
  /** For each suit and then each hand: its cards so far, and its room for more. */
  readonly #cards = new Int32Array(3 * SUITS.length);
  readonly #room = new Int32Array(3 * SUITS.length);

  constructor(own: Holding, limits: ThreeHands<Limits>, dice: Dice) {
    this.#unseen = SUITS.map((suit) => WHOLE_SUIT & ~own.cards[suit]);
    this.#limits = limits;
    this.#dice = dice;
    const counts = bySuit((suit) => HAND_SIZE - own.lengths[suit]);
    const [one, two, three] = limits;
    // When the calls cannot all be true, each is believed a little less.
    const drawerWithin = (slack: number): ((dice: Dice) => Split[]) =>
      shapeDrawer(counts, [
        widened(one.lengths, slack),
        widened(two.lengths, slack),
        widened(three.lengths, slack),
      ]) ?? drawerWithin(slack + 1);
    this.#drawShapes = drawerWithin(0);
  }

  /** Hands within the limits or, after so many tries, the nearest to them. */
  deal(mostTries: number): ThreeHands<Holding> {
    let nearest = { excess: Number.POSITIVE_INFINITY, cards: this.#cards, room: this.#room };
    for (let tried = 0; tried < mostTries && nearest.excess > 0; tried++) {
      const excess = this.#dealHonours();
      if (excess < nearest.excess)
        nearest = { excess, cards: this.#cards.slice(), room: this.#room.slice() };
    }
    this.#cards.set(nearest.cards);
    this.#room.set(nearest.room);
    this.#share(~HONOURS);
    return [this.#hand(0), this.#hand(1), this.#hand(2)];
  }

  /** Gives how many points the hands are outside their limits. */
  #dealHonours(): number {
    this.tries++;
    let at = 0;
    for (const { first, second, third } of this.#drawShapes(this.#dice)) {
      this.#room[at++] = first;
      this.#room[at++] = second;
      this.#room[at++] = third;
    }
    this.#cards.fill(0);
    this.#share(HONOURS);
    let excess = 0;
    for (let hand = 0; hand < 3; hand++) {
      let points = 0;
      for (let place = hand; place < at; place += 3) points += hcpIn(this.#cards[place] ?? 0);
      excess += outside((this.#limits[hand] ?? this.#limits[0]).hcp, points);
    }
    return excess;
  }

  /** Each card of these ranks goes to a hand in proportion to its room in the suit. */
  #share(ranks: number): void {
    const [cards, room] = [this.#cards, this.#room];
    for (let suit = 0; suit < SUITS.length; suit++) {
      const at = 3 * suit;
      for (let left = (this.#unseen[suit] ?? 0) & ranks; left !== 0; left &= left - 1) {
        const first = room[at] ?? 0;
        const firstTwo = first + (room[at + 1] ?? 0);
        const place = this.#dice.draw() * (firstTwo + (room[at + 2] ?? 0));
        const to = at + (place < first ? 0 : place < firstTwo ? 1 : 2);
        cards[to] = (cards[to] ?? 0) | (left & -left);
        room[to] = (room[to] ?? 0) - 1;
      }
    }
  }

  #hand(hand: number): Holding {
    const cards = this.#cards;
    return holdingWith({
      S: cards[hand] ?? 0,
      H: cards[3 + hand] ?? 0,
      D: cards[6 + hand] ?? 0,
      C: cards[9 + hand] ?? 0,
    });
  }
}
