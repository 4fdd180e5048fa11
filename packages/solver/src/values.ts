import {
  bySeat,
  type Card,
  cardsIn,
  type Deal,
  highCardPoints,
  leftOf,
  partnerOf,
  type Seat,
  type Strain,
  type Trick,
  type TrickTable,
} from "@parlor/core/bridge";
import { bySuit } from "@parlor/core/bridge/internal";
import type { Engine } from "./engine.ts";

/** What a legal card is worth, with best play by both sides after it. */
export interface CardValue {
  readonly card: Card;
  /** Of the tricks left, this one included, how many the side that plays the card then takes. */
  readonly tricks: number;
}

/** The most that passes a test, found by stepping from a guess, since each near miss is cheap. */
export function mostThat(passes: (tricks: number) => boolean, guess: number, most: number): number {
  let tricks = Math.max(0, Math.min(guess, most));
  if (passes(tricks)) {
    while (tricks < most && passes(tricks + 1)) tricks += 1;
    return tricks;
  }
  do tricks -= 1;
  while (!passes(tricks));
  return tricks;
}

/** Whether the side to play after the `trick`'s cards can take so many, having played `card` if given. */
export function canTake(engine: Engine, trick: Trick, tricks: number, card?: Card): boolean {
  const tabled = card ? [...trick.cards, card] : trick.cards;
  const isLeadersSide = trick.cards.length % 2 === 0;
  return isLeadersSide
    ? engine.makes(tricks, tabled)
    : !engine.makes(engine.tricksLeft - tricks + 1, tabled);
}

/** What a side's share of the high cards and trumps suggests. A good guess only saves time. */
export function guessTricks(hands: Deal, strain: Strain, seat: Seat): number {
  const ours = [...hands[seat], ...hands[partnerOf(seat)]];
  const theirs = [...hands[leftOf(seat)], ...hands[partnerOf(leftOf(seat))]];
  const points = highCardPoints(ours) - highCardPoints(theirs);
  const trumps =
    strain === "NT" ? 0 : cardsIn(ours, strain).length - cardsIn(theirs, strain).length;
  return Math.round(hands[seat].length / 2 + points / 5 + trumps * 0.45);
}

/** The cards are in the pack's order. `best` is the value of the position, which no card can beat. */
export function valuesOfCards(
  engine: Engine,
  cards: readonly Card[],
  trick: Trick,
  best: number,
): CardValue[] {
  const values: CardValue[] = [];
  for (const card of cards) {
    const above = values.at(-1);
    const tricks =
      above && engine.areTouching(above.card, card)
        ? above.tricks
        : mostThat((wanted) => canTake(engine, trick, wanted, card), above?.tricks ?? best, best);
    values.push({ card, tricks });
  }
  return values;
}

/** Partners lead one after the other, as they nearly always take the same number of tricks. */
const LEADERS: readonly Seat[] = ["N", "S", "E", "W"];

export function tricksByDeclarer(engine: Engine, deal: Deal, strain: Strain): Record<Seat, number> {
  const size = deal.N.length;
  const byLeader = new Map<Seat, number>();
  let northSouth = guessTricks(deal, strain, "N");
  for (const leader of LEADERS) {
    const turned = (tricks: number): number =>
      leader === "N" || leader === "S" ? tricks : size - tricks;
    engine.setUp(deal, strain, leader);
    const tricks = mostThat((need) => engine.makes(need, []), turned(northSouth), size);
    byLeader.set(leader, tricks);
    northSouth = turned(tricks);
  }
  return bySeat((declarer) => size - (byLeader.get(leftOf(declarer)) ?? 0));
}

export function tableOf(engine: Engine, deal: Deal): TrickTable {
  const solve = (strain: Strain): Record<Seat, number> => tricksByDeclarer(engine, deal, strain);
  const [bySuits, NT] = [bySuit(solve), solve("NT")];
  return bySeat((seat) => ({ ...bySuit((suit) => bySuits[suit][seat]), NT: NT[seat] }));
}
