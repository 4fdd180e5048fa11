import { type Dice, pick } from "@parlor/core";
import {
  bySeat,
  type Card,
  type Deal,
  type Play,
  SEATS,
  type Seat,
  sideOf,
  sortCards,
  suitOf,
} from "@parlor/core/bridge";
import { heightOf } from "@parlor/core/bridge/internal";
import { HEIGHT, isAbove, wholeSuit } from "../../carding/cards.ts";
import type { HiddenHands } from "../../inference/hidden-hands.ts";
import type { PlayerKnowledge } from "../../knowledge.ts";

/** Two deals that differ only in which defender has one honour, and one card in exchange for it. */
export interface Twins {
  readonly plays: readonly [Play, Play];
  readonly honour: Card;
  /** The chance of the less likely one, which is how often a declarer who must guess goes wrong. */
  readonly misguess: number;
}

/** The rest of the time the exchange is for another suit's card, as in choosing between finesse and drop. */
const SAME_SUIT = 0.75;

/** The missing honours that declarer has the card below, and so may have to place. */
export function honoursToGuess({ hands, unseen }: PlayerKnowledge): Card[] {
  const ours = Object.values(hands).flatMap((hand) => hand ?? []);
  return unseen.filter((honour) => {
    const below = wholeSuit(suitOf(honour)).find(
      (card) => isAbove(honour, card) && (ours.includes(card) || unseen.includes(card)),
    );
    const isInTenace = ours.some((card) => isAbove(card, honour));
    return heightOf(honour) >= HEIGHT.jack && isInTenace && !!below && ours.includes(below);
  });
}

function exchanged(deal: Deal, [from, to]: readonly [Seat, Seat], given: Card, taken: Card): Deal {
  const swap = (seat: Seat, out: Card, into: Card): Card[] =>
    deal[seat].map((card) => (card === out ? into : card));
  return { ...deal, [from]: swap(from, given, taken), [to]: swap(to, taken, given) };
}

/** `null` if the other defender cannot have the honour. */
export function twinsOf(
  play: Play,
  honour: Card,
  { hidden: defenders, voids }: PlayerKnowledge,
  hidden: HiddenHands,
  dice: Dice,
): Twins | null {
  const from = defenders.find((seat) => play.hands[seat].includes(honour));
  const to = defenders.find((seat) => seat !== from);
  if (!from || !to || voids[to].has(suitOf(honour))) return null;
  const possible = play.hands[to].filter((card) => !voids[from].has(suitOf(card)));
  const inSuit = possible.filter((card) => suitOf(card) === suitOf(honour));
  const choices = inSuit.length > 0 && dice.draw() < SAME_SUIT ? inSuit : possible;
  if (choices.length === 0) return null;

  const hands = exchanged(play.hands, [from, to], honour, pick(dice, choices));
  const odds = hidden.likelihood(hands) / hidden.likelihood(play.hands);
  // The first deal was drawn by its likelihood, so a pair is already met in proportion to the sum.
  return { plays: [play, { ...play, hands }], honour, misguess: Math.min(odds, 1) / (1 + odds) };
}

/** The same play, but with the defenders holding the best cards below the honour, so that it cannot be finessed. */
export function withoutFinesse(play: Play, honour: Card): Play {
  const isDefender = (seat: Seat): boolean => sideOf(seat) !== sideOf(play.contract.declarer);
  const below = (seats: readonly Seat[]): Card[] =>
    sortCards(seats.flatMap((seat) => play.hands[seat].filter((card) => isAbove(honour, card))));
  const ranks = below(SEATS);
  const order = [
    ...below(SEATS.filter(isDefender)),
    ...below(SEATS.filter((seat) => !isDefender(seat))),
  ];
  const hands = bySeat((seat) =>
    play.hands[seat].map((card) => ranks[order.indexOf(card)] ?? card),
  );
  return { ...play, hands };
}
