import { type Card, cardsIn, type Suit, sortCards } from "@parlor/core/bridge";
import { HAND_SIZE } from "@parlor/core/bridge/internal";
import { isAbove } from "../carding/cards.ts";
import {
  leastHeld,
  longerIn,
  longestHeld,
  mostHeld,
  PLACES,
  type Place,
  type Position,
} from "./position.ts";

/** One round of a suit: our best card in it, and the card that beats it, if any does. */
export interface Round {
  readonly card: Card;
  readonly lostTo: Card | null;
}

export const oursIn = ({ ours }: Position, suit: Suit): Card[] =>
  sortCards([...ours.hand[suit], ...ours.dummy[suit]]);

/**
 * A suit played from the top for as long as our longer holding lasts, with entries to spare, against
 * a defender who has `theirLength` of it, has all their high cards, and plays last.
 */
export function roundsIn(position: Position, suit: Suit, theirLength: number): Round[] {
  const { length } = position.ours[longerIn(position, suit)][suit];
  const held = position.theirs[suit].slice(0, theirLength);
  return oursIn(position, suit)
    .slice(0, length)
    .map((card) => {
      const cheapest = held.findLastIndex((other) => isAbove(other, card));
      const [played = null] = held.splice(cheapest, 1);
      return { card, lostTo: cheapest < 0 ? null : played };
    });
}

export const countLost = (rounds: readonly Round[]): number =>
  rounds.filter(({ lostTo }) => lostTo).length;

export const countWon = (rounds: readonly Round[]): number => rounds.length - countLost(rounds);

/** The tricks that a suit gives from the top however it lies, with entries to spare. */
export function topTricksIn(position: Position, suit: Suit): number {
  const rounds = roundsIn(position, suit, longestHeld(position, suit));
  const firstLost = rounds.findIndex(({ lostTo }) => lostTo);
  return firstLost < 0 ? rounds.length : firstLost;
}

/** The longer defender's share of a suit that lies as evenly as it can. */
export const evenLength = (position: Position, suit: Suit): number =>
  Math.max(
    Math.ceil(position.theirs[suit].length / 2),
    ...PLACES.map((place) => leastHeld(position, place, suit)),
  );

/** The share that a player allows for: 3-2 with five missing, and 3-1 or 4-2 with four or six. */
export const usualLength = (position: Position, suit: Suit): number =>
  Math.min(
    longestHeld(position, suit),
    Math.max(evenLength(position, suit), Math.floor(position.theirs[suit].length / 2) + 1),
  );

/** The worst that a suit may divide for something to work. */
export interface Split {
  readonly longer: number;
  readonly shorter: number;
  /** It counts the suit as it was dealt, and not only the cards that are left. */
  readonly isAsDealt: boolean;
  /** From the vacant places alone. */
  readonly chance: number;
}

const choose = (among: number, taken: number): number =>
  taken === 0 ? 1 : (choose(among - 1, taken - 1) * among) / taken;

function chanceOfSplit(position: Position, suit: Suit, longer: number): number {
  const { length } = position.theirs[suit];
  const room = (place: Place): number => HAND_SIZE - position.before[place].played.length;
  let [good, all] = [0, 0];
  for (
    let held = leastHeld(position, "hand", suit);
    held <= mostHeld(position, "hand", suit);
    held++
  ) {
    const ways = choose(room("hand"), held) * choose(room("dummy"), length - held);
    all += ways;
    if (Math.max(held, length - held) <= longer) good += ways;
  }
  return good / all;
}

/** What it takes for neither defender to have more than `longer`, or `null` if neither can. */
export function splitFor(position: Position, suit: Suit, longer: number): Split | null {
  if (longer >= longestHeld(position, suit)) return null;
  const [one = 0, other = 0] = PLACES.map(
    (place) => cardsIn(position.before[place].played, suit).length,
  );
  const gone = one === other ? one : 0;
  return {
    longer: longer + gone,
    shorter: position.theirs[suit].length - longer + gone,
    isAsDealt: one === other,
    chance: chanceOfSplit(position, suit, longer),
  };
}

/** The longer defender's share of a suit, from the worst break to the best. */
export function lengthsToTry(position: Position, suit: Suit): number[] {
  const longest = longestHeld(position, suit);
  return Array.from(
    { length: longest - evenLength(position, suit) + 1 },
    (_, step) => longest - step,
  );
}
