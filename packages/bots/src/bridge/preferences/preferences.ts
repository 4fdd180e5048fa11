import { type Hand, SUITS, type Suit } from "@parlor/core/bridge";
import { suitLed } from "@parlor/core/bridge/internal";
import { type Holding, holdingOf } from "../bidding/hand/holding.ts";
import { cardsFrom } from "../carding/cards.ts";
import { favouriteOf, signalAt } from "../carding/signals.ts";
import type { CardTurn } from "../carding/turn.ts";
import { discardsIn } from "./discards.ts";
import { followsIn } from "./follows.ts";
import type { LeadScene } from "./lead-features.ts";
import { leadsIn } from "./leads.ts";
import { openingLeadsIn } from "./opening-leads.ts";
import type { CardPreference, SuitHeld } from "./preference.ts";

// One model of a player's habits and agreements serves twice: it says which card a robot plays when
// the deals favour none, and how likely a hidden hand was to play the card that it did.

export const isOpeningLead = ({ gone }: CardTurn): boolean => gone.size === 0;

export function preferencesIn(
  turn: CardTurn,
  suit: Suit,
  held: SuitHeld,
  scene: LeadScene,
): CardPreference[] {
  const led = suitLed(turn.trick);
  if (led) return led === suit ? followsIn(turn, held) : discardsIn(turn, held);
  return isOpeningLead(turn) ? openingLeadsIn(turn, held, scene) : leadsIn(turn, held);
}

export const trumpsIn = ({ contract: { strain } }: CardTurn, hand: Holding): number =>
  strain === "NT" ? 0 : hand.lengths[strain];

/** Every legal card, the most natural first. */
export function preferencesOf(turn: CardTurn, cards: Hand, scene: LeadScene): CardPreference[] {
  const hand = holdingOf(cards);
  const led = suitLed(turn.trick);
  const suits = led && hand.lengths[led] > 0 ? [led] : SUITS;
  return suits
    .flatMap((suit) => {
      const held = {
        cards: cardsFrom(suit, hand.cards[suit]),
        trumps: trumpsIn(turn, hand),
        favourite: favouriteOf(signalAt(turn, suit), turn, hand),
      };
      return preferencesIn(turn, suit, held, scene).reverse();
    })
    .sort((a, b) => a.oddness - b.oddness);
}
