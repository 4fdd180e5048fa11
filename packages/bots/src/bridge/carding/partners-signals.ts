import { type Card, cardsIn, partnerOf, type Suit, suitOf } from "@parlor/core/bridge";
import { suitLed } from "@parlor/core/bridge/internal";
import type { PlayerKnowledge } from "../knowledge.ts";
import { isAbove, isHonour } from "./cards.ts";
import { type Signal, signalGiven } from "./signals.ts";
import type { TakenTurn } from "./turn.ts";

/** A signal of partner's, as far as the cards in sight let it be read. */
export interface SignalSeen {
  readonly turn: TakenTurn;
  readonly signal: Signal;
  /** A lower card of the suit that partner has played since. */
  readonly thenLower: Card | undefined;
  /** The lower cards of the suit that partner may hold. */
  readonly lowerUnseen: readonly Card[];
  /** `null` if it could as well be high as low. */
  readonly isHigh: boolean | null;
  /** It has proved to be the only card that partner had in the suit, and so said nothing. */
  readonly wasOnlyCard: boolean;
}

/** Earliest first. */
export function partnersSignals(
  { seat, played, unseen, voids }: PlayerKnowledge,
  turns: readonly TakenTurn[],
): SignalSeen[] {
  const partner = partnerOf(seat);
  return turns.flatMap((turn) => {
    const signal = turn.seat === partner && signalGiven(turn);
    if (!signal) return [];
    const { card } = turn;
    const later = played[partner].slice(played[partner].indexOf(card) + 1);
    const possible = voids[partner].has(suitOf(card)) ? [] : unseen;
    const thenLower = later.find((other) => isAbove(card, other));
    const lowerUnseen = possible.filter((other) => isAbove(card, other));
    const isHigherSpot = (other: Card): boolean => isAbove(other, card) && !isHonour(other);
    // Partner would have signalled high with the highest spot card.
    const isLow = !thenLower && (lowerUnseen.length === 0 || later.some(isHigherSpot));
    const lean = lowerUnseen.length - possible.filter(isHigherSpot).length;
    const isHigh = thenLower ? true : isLow ? false : lean === 0 ? null : lean > 0;
    const wasOnlyCard = cardsIn([...later, ...possible], suitOf(card)).length === 0;
    return { turn, signal, thenLower, lowerUnseen, isHigh, wasOnlyCard };
  });
}

/** 1 if the latest signal about a suit asks for it, -1 if it warns against it, and otherwise 0. */
export function partnersWish(
  { tricks }: PlayerKnowledge,
  signals: readonly SignalSeen[],
  suit: Suit,
): number {
  const wishes = signals.map(({ turn, signal, isHigh, wasOnlyCard }) => {
    // A request for a switch is met by one lead, while encouragement lasts to the ruff.
    const isMet = tricks.slice(turn.tricks.length + 1).some((trick) => suitLed(trick) === suit);
    if (isMet && signal.kind !== "attitude") return 0;
    if (isHigh === null || wasOnlyCard || signal.kind === "count") return 0;
    const answer = isHigh !== signal.isUpsideDown;
    if (signal.kind === "attitude" || signal.kind === "discard")
      return signal.suit === suit ? (answer ? 1 : -1) : 0;
    if (signal.kind === "lavinthal" && signal.suit === suit) return -1;
    return Number(suit === (answer ? signal.higher : signal.lower));
  });
  return wishes.findLast((wish) => wish !== 0) ?? 0;
}
