/** Highest first, as a hand is written. */
export const SUITS = ["S", "H", "D", "C"] as const;
/** Highest first. The ten is `"T"`. */
export const RANKS = ["A", "K", "Q", "J", "T", "9", "8", "7", "6", "5", "4", "3", "2"] as const;

/** Spades, hearts, diamonds or clubs, by its initial. */
export type Suit = (typeof SUITS)[number];
/** One character, so the ten is `"T"`. */
export type Rank = (typeof RANKS)[number];
/** Suit and then rank, such as `"SA"` or `"HT"`. */
export type Card = `${Suit}${Rank}`;
/** A value for each of the four suits, with none for notrump. */
export type BySuit<Value> = Readonly<Record<Suit, Value>>;

/** From the spade ace down. Written out, since literals compare faster than joined strings do. */
// biome-ignore format: a suit to a line
export const PACK: readonly Card[] = [
  "SA", "SK", "SQ", "SJ", "ST", "S9", "S8", "S7", "S6", "S5", "S4", "S3", "S2",
  "HA", "HK", "HQ", "HJ", "HT", "H9", "H8", "H7", "H6", "H5", "H4", "H3", "H2",
  "DA", "DK", "DQ", "DJ", "DT", "D9", "D8", "D7", "D6", "D5", "D4", "D3", "D2",
  "CA", "CK", "CQ", "CJ", "CT", "C9", "C8", "C7", "C6", "C5", "C4", "C3", "C2",
];

/** `cardOf("H", "T")` is `"HT"`, the ten of hearts. */
export const cardOf = (suit: Suit, rank: Rank): Card =>
  FACES[codeOf(suit, rank)]?.card ?? `${suit}${rank}`;

interface Face {
  readonly card: Card;
  readonly suit: Suit;
  readonly rank: Rank;
  readonly place: number;
}

/** An array indexed by a card's two characters is several times as quick as a map. */
const codeOf = (first: string, second: string, at = 0): number =>
  (first.charCodeAt(0) << 7) | second.charCodeAt(at);

const FACES = Array<Face | undefined>(1 << 14).fill(undefined);
for (const [place, card] of PACK.entries()) {
  const [suit = "S", rank = "A"] = [SUITS[Math.floor(place / 13)], RANKS[place % 13]];
  FACES[codeOf(suit, rank)] = { card, suit, rank, place };
}

function faceOf(card: Card): Face {
  const face = card.length === 2 ? FACES[codeOf(card, card, 1)] : undefined;
  if (!face) throw new TypeError(`${card} is not a card; write a suit and then a rank, as in "SA"`);
  return face;
}

/** The `"H"` of `"HT"`. */
export const suitOf = (card: Card): Suit => faceOf(card).suit;
/** The `"T"` of `"HT"`. */
export const rankOf = (card: Card): Rank => faceOf(card).rank;

/** From 2, to 14 for an ace. */
export const heightOf = (card: Card): number => 14 - (faceOf(card).place % 13);

/** From 0 for the spade ace to 51 for the club two. */
export const placeInPack = (card: Card): number => faceOf(card).place;

/** In the order of the pack. */
export function sortCards(cards: readonly Card[]): Card[] {
  const isSorted = cards.every(
    (card, at) => placeInPack(card) >= placeInPack(cards[Math.max(0, at - 1)] ?? card),
  );
  return isSorted ? cards.slice() : cards.toSorted((a, b) => placeInPack(a) - placeInPack(b));
}

export const bySuit = <Value>(valueFor: (suit: Suit) => Value): BySuit<Value> => ({
  S: valueFor("S"),
  H: valueFor("H"),
  D: valueFor("D"),
  C: valueFor("C"),
});
