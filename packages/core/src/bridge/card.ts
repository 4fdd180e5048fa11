/** Highest first, as a hand is written. */
export const SUITS = ["S", "H", "D", "C"] as const;
export const RANKS = ["A", "K", "Q", "J", "T", "9", "8", "7", "6", "5", "4", "3", "2"] as const;

export type Suit = (typeof SUITS)[number];
export type Rank = (typeof RANKS)[number];
/** Suit and then rank, such as `"SA"` or `"HT"`. */
export type Card = `${Suit}${Rank}`;
export type BySuit<Value> = Readonly<Record<Suit, Value>>;

export const cardOf = (suit: Suit, rank: Rank): Card => `${suit}${rank}`;

/** From the spade ace down to the club two. */
export const PACK: readonly Card[] = SUITS.flatMap((suit) =>
  RANKS.map((rank) => cardOf(suit, rank)),
);

interface Face {
  readonly suit: Suit;
  readonly rank: Rank;
  readonly place: number;
}

const FACES = new Map(
  SUITS.flatMap((suit, suitPlace) =>
    RANKS.map((rank, rankPlace): [Card, Face] => [
      cardOf(suit, rank),
      { suit, rank, place: 13 * suitPlace + rankPlace },
    ]),
  ),
);

function faceOf(card: Card): Face {
  const face = FACES.get(card);
  if (!face) throw new TypeError(`${card} is not a card; write a suit and then a rank, as in "SA"`);
  return face;
}

export const suitOf = (card: Card): Suit => faceOf(card).suit;
export const rankOf = (card: Card): Rank => faceOf(card).rank;

/** From 2, to 14 for an ace. */
export const heightOf = (card: Card): number => 14 - (faceOf(card).place % 13);

/** In the order of the pack. */
export const sortCards = (cards: readonly Card[]): Card[] =>
  cards.toSorted((a, b) => faceOf(a).place - faceOf(b).place);

export const bySuit = <Value>(valueFor: (suit: Suit) => Value): BySuit<Value> => ({
  S: valueFor("S"),
  H: valueFor("H"),
  D: valueFor("D"),
  C: valueFor("C"),
});
