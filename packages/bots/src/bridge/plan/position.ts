import {
  type BySuit,
  type Card,
  cardsIn,
  dummyOf,
  type Hand,
  leftOf,
  rightOf,
  type Seat,
  SUITS,
  type Suit,
  sortCards,
  suitOf,
} from "@parlor/core/bridge";
import { bySuit, HAND_SIZE } from "@parlor/core/bridge/internal";
import { isAbove } from "../carding/cards.ts";
import type { PlayerKnowledge } from "../knowledge.ts";

/** Declarer's two hands, as a player calls them. */
export const PLACES = ["hand", "dummy"] as const;
export type Place = (typeof PLACES)[number];
export type ByPlace<Value> = Readonly<Record<Place, Value>>;

export const opposite = (place: Place): Place => (place === "hand" ? "dummy" : "hand");

export const byPlace = <Value>(valueFor: (place: Place) => Value): ByPlace<Value> => ({
  hand: valueFor("hand"),
  dummy: valueFor("dummy"),
});

interface Defender {
  readonly seat: Seat;
  readonly played: Hand;
  readonly voids: ReadonlySet<Suit>;
}

/** What declarer knows of the cards not yet played. Each suit is from the top. */
export interface Position {
  readonly trumps: Suit | null;
  readonly ours: ByPlace<BySuit<Hand>>;
  readonly theirs: BySuit<Hand>;
  /** The defender who plays just before each hand. */
  readonly before: ByPlace<Defender>;
}

const inSuits = (cards: readonly Card[]): BySuit<Hand> => bySuit((suit) => cardsIn(cards, suit));

export function positionOf({ contract, hands, unseen, played, voids }: PlayerKnowledge): Position {
  const seats = { hand: contract.declarer, dummy: dummyOf(contract) };
  const defenders = [leftOf(seats.hand), rightOf(seats.hand)];
  // A defender's hand that is faced counts as unknown, which leaves every statement true.
  const faced = defenders.flatMap((seat) => hands[seat] ?? []);
  return {
    trumps: contract.strain === "NT" ? null : contract.strain,
    ours: byPlace((place) => inSuits(sortCards(hands[seats[place]] ?? []))),
    theirs: inSuits(sortCards([...unseen, ...faced])),
    before: byPlace((place) => {
      const seat = rightOf(seats[place]);
      return { seat, played: played[seat], voids: voids[seat] };
    }),
  };
}

const less = (suits: BySuit<Hand>, card: Card): BySuit<Hand> => ({
  ...suits,
  [suitOf(card)]: suits[suitOf(card)].filter((held) => held !== card),
});

export const afterOurCard = (position: Position, place: Place, card: Card): Position => ({
  ...position,
  ours: { ...position.ours, [place]: less(position.ours[place], card) },
});

/** After a card from the defender who plays before `place`, to a trick in the suit `led`. */
export function afterTheirCard(position: Position, place: Place, card: Card, led: Suit): Position {
  const { seat, played, voids } = position.before[place];
  const defender = {
    seat,
    played: [...played, card],
    voids: suitOf(card) === led ? voids : new Set([...voids, led]),
  };
  return {
    ...position,
    theirs: less(position.theirs, card),
    before: { ...position.before, [place]: defender },
  };
}

export const sumOf = (counts: BySuit<number>): number =>
  SUITS.reduce((sum, suit) => sum + counts[suit], 0);

export const sizeOf = ({ ours }: Position, place: Place): number =>
  sumOf(bySuit((suit) => ours[place][suit].length));

/** The most of a suit that the defender before `place` can still hold. */
export function mostHeld({ before, theirs }: Position, place: Place, suit: Suit): number {
  const { played, voids } = before[place];
  if (voids.has(suit)) return 0;
  let room = HAND_SIZE - played.length;
  for (const marked of before[opposite(place)].voids)
    if (marked !== suit) room -= theirs[marked].length;
  return Math.min(room, theirs[suit].length);
}

export const leastHeld = (position: Position, place: Place, suit: Suit): number =>
  position.theirs[suit].length - mostHeld(position, opposite(place), suit);

/** The most of a suit that either defender can hold. */
export const longestHeld = (position: Position, suit: Suit): number =>
  Math.max(mostHeld(position, "hand", suit), mostHeld(position, "dummy", suit));

/** Whether the defenders have no higher card in its suit. */
export function isMaster({ theirs }: Position, card: Card): boolean {
  const [top] = theirs[suitOf(card)];
  return !top || isAbove(card, top);
}

/** The hand with more of a suit, or declarer's where they are alike. */
export const longerIn = ({ ours }: Position, suit: Suit): Place =>
  ours.dummy[suit].length > ours.hand[suit].length ? "dummy" : "hand";

export const trumpsIn = ({ ours, trumps }: Position, place: Place): Hand =>
  trumps ? ours[place][trumps] : [];

/** The top cards that a hand can be reached with, by a lead of their suit from the other. */
export function entriesTo(position: Position, place: Place): Card[] {
  return SUITS.flatMap((suit) => {
    const leads = position.ours[opposite(place)][suit];
    return position.ours[place][suit].filter((card, at) => {
      const lead = leads.at(-1 - at);
      return lead && isAbove(card, lead) && isMaster(position, card);
    });
  });
}

export const canRuffIn = (position: Position, place: Place): boolean =>
  trumpsIn(position, place).length > 0 &&
  SUITS.some(
    (suit) =>
      position.ours[place][suit].length < position.ours[opposite(place)][suit].length &&
      suit !== position.trumps,
  );
