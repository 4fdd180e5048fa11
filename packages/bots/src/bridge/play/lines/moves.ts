import {
  type Card,
  cardsIn,
  leftOf,
  legalCards,
  nextToPlay,
  type Play,
  partnerOf,
  rightOf,
  SUITS,
  type Suit,
  sortCards,
  suitOf,
} from "@parlor/core/bridge";
import { heightOf, suitLed } from "@parlor/core/bridge/internal";
import { countAbove, HEIGHT } from "../../carding/cards.ts";
import { contestIn } from "../../carding/turn.ts";

// The few cards worth trying at each turn of a search, the most promising first.

const once = (cards: readonly (Card | undefined)[]): Card[] =>
  [...new Set(cards)].filter((card) => card !== undefined);

/** One card of each run that matters: the top, the bottom, and any from the nine up. */
function runsIn(cards: readonly Card[], theirs: readonly Card[]): Card[] {
  const bottoms = cards.filter((card, at) => {
    const next = cards[at + 1];
    return !next || countAbove(next, theirs) !== countAbove(card, theirs);
  });
  return bottoms.filter(
    (card, at) => at === 0 || at === bottoms.length - 1 || heightOf(card) >= HEIGHT.ten - 1,
  );
}

/** As a teacher would: draw trumps, take the side suits' winners, and leave the guess to the last. */
function leadsFor(play: Play, theirs: readonly Card[], guessed: Suit): Card[] {
  const { hands, contract, trick } = play;
  const [hand, opposite] = [sortCards(hands[trick.leader]), hands[partnerOf(trick.leader)]];
  const isMaster = (card: Card): boolean => countAbove(card, theirs) === 0;
  const canRuff = opposite.some((card) => suitOf(card) === contract.strain);
  function rank(card: Card): number {
    const suit = suitOf(card);
    const facing = cardsIn(opposite, suit);
    const wins = isMaster(card) || facing.some(isMaster);
    if (suit === guessed) return wins ? 6 : 7;
    if (suit === contract.strain) return cardsIn(theirs, suit).length > 0 ? Number(!wins) * 3 : 5;
    if (wins) return 1;
    return facing.length === 0 && canRuff ? 2 : 4;
  }
  return SUITS.flatMap((suit) => runsIn(cardsIn(hand, suit), [...theirs, ...opposite])).sort(
    (a, b) => rank(a) - rank(b),
  );
}

/** The lowest of each suit, leaving the one to be guessed, and then trumps, until last. */
function discardsFrom(cards: readonly Card[], { contract }: Play, guessed: Suit): Card[] {
  const rank = (suit: Suit): number => (suit === contract.strain ? 2 : Number(suit === guessed));
  return once(
    SUITS.toSorted((a, b) => rank(a) - rank(b)).map((suit) => cardsIn(cards, suit).at(-1)),
  );
}

export function declarersMoves(play: Play, guessed: Suit): Card[] {
  const { hands, trick } = play;
  const seat = nextToPlay(trick);
  const theirs = [...hands[leftOf(seat)], ...hands[rightOf(seat)], ...trick.cards];
  const led = suitLed(trick);
  if (!led) return leadsFor(play, theirs, guessed);

  const cards = sortCards(legalCards(play));
  const { best, canBeat, isPartners } = contestIn({ ...play, seat });
  const winners = runsIn(cards.filter(canBeat), theirs);
  const low = discardsFrom(cards, play, guessed);
  const isLeft = trick.cards.length === 1 || (isPartners && countAbove(best, theirs) === 0);
  if (trick.cards.length === 3 && !isPartners) return once([winners.at(-1), ...low, ...winners]);
  return once(isLeft ? [...low, ...winners] : [...winners, ...low]);
}

/** Of the `cards` that a defender could play in both deals. */
export function defendersMoves(play: Play, cards: readonly Card[], guessed: Suit): Card[] {
  const sorted = sortCards(cards);
  const low = discardsFrom(sorted, play, guessed);
  if (play.trick.cards.length === 0)
    return once(low.flatMap((card) => [cardsIn(sorted, suitOf(card))[0], card]));
  const winners = sorted.filter(contestIn({ ...play, seat: nextToPlay(play.trick) }).canBeat);
  const high = [winners.at(-1), winners[0]];
  return once(play.trick.cards.length === 1 ? [...low, ...high] : [...high, ...low]);
}
