import type { Dice } from "@parlor/core";
import { type BySuit, SUITS, type Suit } from "@parlor/core/bridge";
import { HAND_SIZE } from "@parlor/core/bridge/internal";
import { countOf, type Holding, hcpIn } from "../bidding/hand/holding.ts";
import { subsetsOf } from "../carding/cards.ts";
import type { HandEvidence } from "./hand-evidence.ts";
import { weighted } from "./weighted.ts";

/** The ways of dividing one suit that give the first hand so many cards and points. */
interface Division {
  readonly count: number;
  readonly points: number;
  readonly ways: { readonly cards: number; readonly weight: number }[];
  weight: number;
}

/** A hand's points run from 0 to 40. */
const POINT_COUNTS = 41;

/**
 * Divides the unseen cards between two hands, in proportion to the rough guesses of their evidence.
 * Those are for one suit at a time, or for the points, so they can be summed exactly.
 */
export class TwoHandDealer {
  readonly #unseen: Holding;
  readonly #size: number;
  readonly #evidence: readonly [HandEvidence, HandEvidence];
  readonly #divisions: readonly (readonly Division[])[];
  readonly #known = new Float64Array((HAND_SIZE + 1) * POINT_COUNTS * (SUITS.length + 1)).fill(-1);

  /** The first hand has `size` cards left. */
  constructor(unseen: Holding, size: number, evidence: readonly [HandEvidence, HandEvidence]) {
    this.#unseen = unseen;
    this.#size = size;
    this.#evidence = evidence;
    this.#divisions = SUITS.map((suit) => this.#divisionsOf(suit));
  }

  /** The first hand's cards, and the guess that they were drawn by. */
  deal(dice: Dice): { readonly cards: BySuit<number>; readonly guess: number } {
    const cards = { S: 0, H: 0, D: 0, C: 0 };
    let [room, points, guess] = [this.#size, 0, 1];
    for (const [at, suit] of SUITS.entries()) {
      const division = weighted(
        this.#divisions[at] ?? [],
        (one) => one.weight * this.#weightFrom(at + 1, room - one.count, points + one.points),
        dice.draw() * this.#weightFrom(at, room, points),
      );
      const way = weighted(division.ways, ({ weight }) => weight, dice.draw() * division.weight);
      cards[suit] = way.cards;
      guess *= way.weight;
      room -= division.count;
      points += division.points;
    }
    return { cards, guess: guess * this.#weightFrom(SUITS.length, room, points) };
  }

  #divisionsOf(suit: Suit): Division[] {
    const [first, second] = this.#evidence;
    const all = this.#unseen.cards[suit];
    const divisions = new Map<number, Division>();
    for (const cards of subsetsOf(all)) {
      const weight = first.guessInSuit(suit, cards) * second.guessInSuit(suit, all & ~cards);
      if (weight === 0) continue;
      const [count, points] = [countOf(cards), hcpIn(cards)];
      const key = count * POINT_COUNTS + points;
      const division = divisions.get(key) ?? { count, points, ways: [], weight: 0 };
      division.ways.push({ cards, weight });
      division.weight += weight;
      divisions.set(key, division);
    }
    return [...divisions.values()].sort((a, b) => b.weight - a.weight);
  }

  /** Of all the ways for the suits from this one on to fill the first hand, which has `points` so far. */
  #weightFrom(suit: number, room: number, points: number): number {
    if (room < 0) return 0;
    const key = (room * POINT_COUNTS + points) * (SUITS.length + 1) + suit;
    const known = this.#known[key] ?? -1;
    if (known >= 0) return known;
    const [first, second] = this.#evidence;
    const weight =
      this.#divisions[suit]?.reduce(
        (sum, one) =>
          sum + one.weight * this.#weightFrom(suit + 1, room - one.count, points + one.points),
        0,
      ) ??
      Number(room === 0) *
        first.guessAtPoints(points) *
        second.guessAtPoints(this.#unseen.hcp - points);
    this.#known[key] = weight;
    return weight;
  }
}
