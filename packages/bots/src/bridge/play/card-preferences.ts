import {
  type Card,
  cardsIn,
  cardsPlayed,
  type Hand,
  PACK,
  SUITS,
  type Suit,
  sideOf,
  sortCards,
  suitOf,
  winnerOf,
} from "@parlor/core/bridge";
import { beats, heightOf, playableFrom, suitLed } from "@parlor/core/bridge/internal";
import type { PlayerKnowledge } from "./knowledge.ts";
import { type StandardLead, standardLead, TEN } from "./leads.ts";

/** How a person would feel about a card, before working anything out. */
export interface CardPreference {
  readonly card: Card;
  /** From 0 for the natural card up to about 1 for one that would raise eyebrows. */
  readonly oddness: number;
  /** The convention that calls for this card, as a sentence; empty if none does. */
  readonly reason: string;
}

const QUEEN = 12;
/** After so many tricks, partner has little left to learn from a lead. */
const ENDGAME = 9;

/** Every legal card, the most natural first. */
export function preferencesOf(knowledge: PlayerKnowledge): CardPreference[] {
  const hand = sortCards(knowledge.hands[knowledge.seat] ?? []);
  const led = suitLed(knowledge.trick);
  const cards = playableFrom(hand, knowledge.trick);
  const canFollow = led !== null && cardsIn(hand, led).length > 0;
  const preferences =
    led === null
      ? leading(knowledge, hand)
      : canFollow
        ? following(knowledge, cards)
        : showingOut(knowledge, hand);
  return preferences.sort((a, b) => a.oddness - b.oddness);
}

export const isDefending = ({ seat, contract }: PlayerKnowledge): boolean =>
  sideOf(seat) !== sideOf(contract.declarer);

/** Other things being equal, the lower card. */
const waste = (card: Card): number => heightOf(card) / 100 + (heightOf(card) >= TEN ? 0.1 : 0);

function isMaster({ hands, seat, ...play }: PlayerKnowledge, card: Card): boolean {
  const gone = [...cardsPlayed(play), ...(hands[seat] ?? [])];
  return cardsIn(PACK, suitOf(card)).every(
    (other) => heightOf(other) <= heightOf(card) || gone.includes(other),
  );
}

/** The rules for leads tell partner about a fresh suit, so they explain nothing once it is known. */
function conventionalLead({ contract, tricks }: PlayerKnowledge, cards: Hand): StandardLead | null {
  const lead = standardLead(cards, contract.strain);
  if (!lead || cards.length === 1) return lead;
  const isFresh = tricks.every((trick) => suitLed(trick) !== suitOf(lead.card));
  if (isFresh && tricks.length < ENDGAME) return lead;
  const reason =
    lead.card === cards[0]
      ? "It is the highest card that the hand has left in this suit."
      : "It keeps a higher card of this suit for later.";
  return { ...lead, reason };
}

function leading(knowledge: PlayerKnowledge, hand: Hand): CardPreference[] {
  const { strain } = knowledge.contract;
  const partnersSuit = knowledge.tricks.find(
    ({ leader }) => leader !== knowledge.seat && sideOf(leader) === sideOf(knowledge.seat),
  );
  const isTrumpOut = knowledge.unseen.some((card) => suitOf(card) === strain);

  function appeal(suit: Suit): number {
    const length = cardsIn(hand, suit).length / 100;
    if (!isDefending(knowledge)) return length + (suit === strain ? (isTrumpOut ? 0.1 : -0.1) : 0);
    return length + (partnersSuit && suitLed(partnersSuit) === suit ? 0.1 : 0);
  }

  return SUITS.flatMap((suit) => {
    const cards = cardsIn(hand, suit);
    const [top] = cards;
    const isCashing = top && knowledge.tricks.length > 0 && isMaster(knowledge, top);
    const usual = isCashing
      ? { card: top, reason: "It is the highest card left in its suit." }
      : conventionalLead(knowledge, cards);
    // Declarer has no partner to inform, so no convention explains his leads.
    const natural = isDefending(knowledge)
      ? usual
      : { card: isCashing ? top : cards.at(-1), reason: "" };
    return cards.map((card) => ({
      card,
      oddness: 0.25 - appeal(suit) + (card === natural?.card ? 0 : 0.3 + waste(card)),
      reason: card === natural?.card ? natural.reason : "",
    }));
  });
}

export function contestIn({ trick, contract: { strain }, seat }: PlayerKnowledge): {
  canBeat(card: Card): boolean;
  isPartners: boolean;
} {
  const best = trick.cards.reduce((winning, card) =>
    beats(card, winning, strain) ? card : winning,
  );
  return {
    canBeat: (card) => beats(card, best, strain),
    isPartners: sideOf(winnerOf(trick, strain)) === sideOf(seat),
  };
}

function following(knowledge: PlayerKnowledge, cards: Hand): CardPreference[] {
  const place = knowledge.trick.cards.length;
  const natural = naturalFollow(knowledge, cards, place);
  return cards.map((card) =>
    card === natural.card
      ? { ...natural, card, oddness: 0 }
      : { card, oddness: 0.2 + waste(card), reason: "" },
  );
}

function naturalFollow(
  knowledge: PlayerKnowledge,
  cards: Hand,
  place: number,
): { card: Card | undefined; reason: string } {
  const { canBeat, isPartners } = contestIn(knowledge);
  const winners = cards.filter(canBeat);
  const [lead] = knowledge.trick.cards;
  const lowest = cards.at(-1);
  if (place === 3 && !isPartners && winners.length > 0)
    return {
      card: winners.at(-1),
      reason: "The last to play wins the trick as cheaply as possible.",
    };
  const isPartnersHonour = isPartners && lead !== undefined && heightOf(lead) >= TEN;
  if (place === 2 && winners.length > 0 && !isPartnersHonour) {
    const card = lowestOfEquals(knowledge, winners);
    const ofEquals = card === winners[0] ? "" : ", but the lowest of cards that are equals";
    return { card, reason: `Third hand plays high${ofEquals}.` };
  }
  if (place === 2 && isDefending(knowledge)) {
    const spot = cards.find((card) => heightOf(card) < TEN);
    if (!cards.some((card) => heightOf(card) >= QUEEN))
      return { card: lowest, reason: "The lowest card tells partner not to expect a top honour." };
    if (spot && spot !== lowest)
      return {
        card: spot,
        reason: "A higher card than is needed asks partner for more of the suit.",
      };
  }
  if (place === 1)
    return { card: lowest, reason: "Second hand plays low, since its partner plays last." };
  const standing = isPartners ? "This side is winning the trick" : "No card here can win the trick";
  return { card: lowest, reason: `${standing}, so the lowest will do.` };
}

/** The bottom of the top run, counting cards that have gone as no gap. */
function lowestOfEquals({ tricks }: PlayerKnowledge, cards: Hand): Card | undefined {
  const gone = tricks.flatMap((trick) => trick.cards);
  const [top] = cards;
  const below = top
    ? cardsIn(PACK, suitOf(top)).filter((card) => heightOf(card) <= heightOf(top))
    : [];
  const gap = below.findIndex((card) => !cards.includes(card) && !gone.includes(card));
  return below.slice(0, gap < 0 ? undefined : gap).findLast((card) => cards.includes(card));
}

function showingOut(knowledge: PlayerKnowledge, hand: Hand): CardPreference[] {
  const { canBeat, isPartners } = contestIn(knowledge);
  const ruff = isPartners
    ? undefined
    : hand.findLast((card) => suitOf(card) === knowledge.contract.strain && canBeat(card));
  return hand.map((card) => {
    const suit = cardsIn(hand, suitOf(card));
    if (card === ruff)
      return {
        card,
        oddness: 0,
        reason: "With none of the suit led, ruff as cheaply as possible.",
      };
    if (suitOf(card) === knowledge.contract.strain)
      return { card, oddness: 0.6 + waste(card), reason: "" };
    const isLowest = card === suit.at(-1);
    const guards = suit.some((held) => heightOf(held) > TEN) && suit.length <= 4;
    const oddness =
      0.1 +
      waste(card) +
      (isLowest ? 0 : 0.2) +
      (guards ? 0.1 : 0) +
      (isMaster(knowledge, card) ? 0.2 : 0);
    const reason = "With none of the suit led, discard what can best be spared.";
    return { card, oddness, reason: isLowest ? reason : "" };
  });
}
