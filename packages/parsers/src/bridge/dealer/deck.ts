import { below, type Dice } from "@parlor/core";
import {
  type BySeat,
  type BySuit,
  bySeat,
  type Card,
  type Deal,
  PACK,
  RANKS,
  SEATS,
  SUITS,
  suitOf,
} from "@parlor/core/bridge";
import { HAND_SIZE } from "@parlor/core/bridge/internal";
import { bitOf, lengthOf, WHOLE_SUIT } from "./holdings.ts";
import { LengthPlan } from "./length-plan.ts";
import type { Predeal } from "./script.ts";

/** Five cards use 29 of a draw's 53 bits, so no five are likelier than others by 1 in 10^7. */
const CARDS_TO_A_DRAW = 5;

/** In the stock, a card is its bit with its suit's number above. */
const SUIT_SHIFT = RANKS.length;

/**
 * Deals a hand only when it is looked at, since most deals fail on the first hand. Each hand is a
 * fair sample of the cards left, so the order of looking cannot make one deal likelier than another.
 * Seats and suits are numbers here, in the order of `SEATS` and `SUITS`.
 */
export class Deck {
  /** Four to a seat. They mean nothing until `dealTo` that seat. */
  readonly holdings: Int32Array = new Int32Array(16);
  /** Which shuffle this is, from 1. */
  shuffles = 0;
  private readonly dice: Dice;
  private readonly plan: LengthPlan;
  private readonly predealt = new Int32Array(16);
  private readonly vacancies: readonly number[];
  /** By suit, the cards that are not predealt. */
  private readonly free = SUITS.map(() => WHOLE_SUIT);
  /** The first `stockSize` cards are still to be dealt. */
  private readonly stock = new Int32Array(PACK.length);
  private stockSize = 0;
  private readonly freshStock: Int32Array;
  /** A bit for each seat. */
  private seatsDealt = 0;

  constructor(predeal: Predeal, dice: Dice) {
    this.dice = dice;
    this.plan = new LengthPlan(predeal);
    this.vacancies = SEATS.map((seat) => HAND_SIZE - predeal[seat].cards.length);
    for (const [seat, name] of SEATS.entries()) {
      for (const card of predeal[name].cards) {
        const suit = SUITS.indexOf(suitOf(card));
        this.predealt[4 * seat + suit] = (this.predealt[4 * seat + suit] ?? 0) | bitOf(card);
        this.free[suit] = (this.free[suit] ?? 0) ^ bitOf(card);
      }
    }
    this.stack(this.free);
    this.freshStock = this.stock.slice(0, this.stockSize);
  }

  /** Takes the hands back. The stock needs no mixing, since cards are drawn from all over it. */
  shuffle(): void {
    this.shuffles++;
    this.seatsDealt = 0;
    this.stockSize = this.freshStock.length;
    if (this.plan.seats.length > 0) this.dealPlannedHands();
  }

  /** Sorts the stock, so that the deals to come depend on the dice alone. */
  restack(): void {
    this.stock.set(this.freshStock);
  }

  /** Takes a deal that was made elsewhere, in place of a shuffle. */
  lay(hands: BySeat<{ readonly cards: BySuit<number> }>): void {
    this.shuffles++;
    this.seatsDealt = (1 << SEATS.length) - 1;
    let at = 0;
    for (const seat of SEATS) {
      for (const suit of SUITS) this.holdings[at++] = hands[seat].cards[suit];
    }
  }

  dealTo(seat: number): void {
    if ((this.seatsDealt & (1 << seat)) === 0) this.drawHand(seat);
  }

  dealAll(): void {
    for (let seat = 0; seat < SEATS.length; seat++) this.dealTo(seat);
  }

  toDeal(): Deal {
    this.dealAll();
    return bySeat((seat) => this.cardsOf(SEATS.indexOf(seat)));
  }

  private cardsOf(seat: number): Card[] {
    const cards: Card[] = [];
    for (let suit = 0; suit < SUITS.length; suit++) {
      for (let rest = this.holdings[4 * seat + suit] ?? 0; rest !== 0; rest &= rest - 1) {
        const card = PACK[RANKS.length * suit + 31 - Math.clz32(rest & -rest)];
        if (card) cards.push(card);
      }
    }
    return cards;
  }

  private drawHand(seat: number): void {
    const { stock, holdings, predealt, dice } = this;
    const first = 4 * seat;
    for (let at = first; at < first + 4; at++) holdings[at] = predealt[at] ?? 0;
    let size = this.stockSize;
    const end = size - (this.vacancies[seat] ?? 0);
    while (size > end) {
      // The last hand takes what is left, with no need of chance.
      let fraction = end === 0 ? 0 : dice.draw();
      for (const pause = Math.max(end, size - CARDS_TO_A_DRAW); size > pause; size--) {
        fraction *= size;
        const place = fraction | 0;
        fraction -= place;
        const card = stock[place] ?? 0;
        stock[place] = stock[size - 1] ?? 0;
        stock[size - 1] = card;
        const at = first + (card >> SUIT_SHIFT);
        holdings[at] = (holdings[at] ?? 0) | (card & WHOLE_SUIT);
      }
    }
    this.stockSize = end;
    this.seatsDealt |= 1 << seat;
  }

  private dealPlannedHands(): void {
    const left = this.free.slice();
    const shapes = this.plan.pick(this.dice);
    for (const [turn, name] of this.plan.seats.entries()) {
      const seat = SEATS.indexOf(name);
      for (let suit = 0; suit < SUITS.length; suit++) {
        const cards = left[suit] ?? 0;
        const drawn = sample(this.dice, cards, shapes[turn]?.[suit] ?? 0);
        this.holdings[4 * seat + suit] = (this.predealt[4 * seat + suit] ?? 0) | drawn;
        left[suit] = cards ^ drawn;
      }
      this.seatsDealt |= 1 << seat;
    }
    this.stack(left);
  }

  private stack(suits: readonly number[]): void {
    this.stockSize = 0;
    for (let suit = 0; suit < SUITS.length; suit++) {
      for (let rest = suits[suit] ?? 0; rest !== 0; rest &= rest - 1)
        this.stock[this.stockSize++] = (suit << SUIT_SHIFT) | (rest & -rest);
    }
  }
}

/** So many cards of a holding, at random. */
function sample(dice: Dice, holding: number, count: number): number {
  let drawn = 0;
  const length = lengthOf(holding);
  for (let taken = 0; taken < count; taken++) {
    let rest = holding ^ drawn;
    for (let passed = below(dice, length - taken); passed > 0; passed--) rest &= rest - 1;
    drawn |= rest & -rest;
  }
  return drawn;
}
