import type { Card } from "@parlor/core/bridge";
import type { Engine } from "./engine.ts";
import { cardAt, codeOf, holdingOf, NO_CARD, topRank } from "./holdings.ts";

/** What a legal card is worth, with best play by both sides after it. */
export interface CardValue {
  readonly card: Card;
  /** Of the tricks left, this one included, how many the side that plays the card then takes. */
  readonly tricks: number;
}

/** The value of the position, found by stepping from a guess, since each near miss is cheap. */
export function valueOfPosition(engine: Engine, guess: number): number {
  let [least, most] = [0, engine.tricksLeft];
  while (least < most) {
    const tricks = Math.max(least + 1, Math.min(guess, most));
    if (engine.canTake(tricks)) least = tricks;
    else most = tricks - 1;
  }
  return least;
}

/** The legal cards of the player whose turn it is, or those `among` some, in the pack's order. */
export function valuesOfCards(engine: Engine, guess: number, among?: readonly Card[]): CardValue[] {
  const { holdings, player, suitLed } = engine;
  const canFollow = suitLed !== null && holdingOf(holdings, player, suitLed) !== 0;
  // The search finds the best card sooner than trying them in turn would, and no other can beat it.
  const best = among ? engine.tricksLeft : valueOfPosition(engine, guess);
  const values: CardValue[] = [];
  for (let suit = 0; suit < 4; suit++) {
    if (canFollow && suit !== suitLed) continue;
    const cards = holdingOf(holdings, player, suit) & (among ? ranksIn(among, suit) : -1);
    addSuit(values, engine, suit, cards, values.at(-1)?.tricks ?? (among ? guess : best), best);
  }
  return values;
}

function ranksIn(cards: readonly Card[], suit: number): number {
  let ranks = 0;
  for (const card of cards) {
    const code = codeOf(card);
    if (code !== NO_CARD && code >> 4 === suit) ranks |= 1 << (code & 15);
  }
  return ranks;
}

/** From the top down. What is proved of a card whose rank did not matter holds for those below. */
function addSuit(
  values: CardValue[],
  engine: Engine,
  suit: number,
  cards: number,
  firstGuess: number,
  best: number,
): void {
  let guess = firstGuess;
  let leastBelow = 0;
  let mostBelow = best;
  let above = Number.NaN;
  for (let rest = cards; rest !== 0; rest &= rest - 1) {
    const rank = engine.rankAmongLeft(suit, topRank(rest));
    const isTouching = rank === above + 1;
    let least = isTouching ? guess : leastBelow;
    let most = isTouching ? guess : mostBelow;
    while (least < most) {
      const tricks = Math.max(least + 1, Math.min(guess, most));
      const isTaken = engine.canTakeAfter(tricks, suit, rank);
      const isSmall = rank >= engine.ranksThatMattered;
      if (isTaken) least = tricks;
      else most = tricks - 1;
      if (isSmall && isTaken) leastBelow = least;
      if (isSmall && !isTaken) mostBelow = most;
    }
    values.push({ card: cardAt(suit, topRank(rest)), tricks: least });
    guess = least;
    above = rank;
  }
}
