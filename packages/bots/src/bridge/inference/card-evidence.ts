import { type BySuit, SUITS, type Suit, suitOf } from "@parlor/core/bridge";
import { bySuit, suitLed } from "@parlor/core/bridge/internal";
import type { Holding } from "../bidding/hand/holding.ts";
import { cardsFrom } from "../carding/cards.ts";
import { favouriteOf, type Signal, signalAt } from "../carding/signals.ts";
import type { TakenTurn } from "../carding/turn.ts";
import type { LeadScene } from "../preferences/lead-features.ts";
import { isOpeningLead, preferencesIn, trumpsIn } from "../preferences/preferences.ts";

/** How often a hand would play from one suit, and play the card that was seen, on a common scale. */
interface Odds {
  readonly suit: number;
  readonly card: number;
}

const USUAL_TRUMPS = 2;
const MOST_TRUMPS_COUNTED = 4;

/** What one card that a hidden hand played says of the hand that it came from. */
export class CardEvidence {
  readonly suit: Suit;
  readonly #turn: TakenTurn;
  readonly #scene: LeadScene;
  readonly #signals: BySuit<Signal | null>;
  readonly #suits: readonly Suit[];
  /** Whether to learn nothing from which card of the suit was chosen. */
  readonly #isSuitOnly: boolean;
  readonly #known = bySuit(() => new Map<number, Odds>());

  constructor(turn: TakenTurn, scene: LeadScene, readsSignals: boolean) {
    this.suit = suitOf(turn.card);
    this.#turn = turn;
    this.#scene = scene;
    this.#signals = bySuit((suit) => signalAt(turn, suit));
    this.#suits = suitLed(turn.trick) === this.suit ? [this.suit] : SUITS;
    const isDefendersLead = turn.carding !== null && turn.trick.cards.length === 0;
    this.#isSuitOnly = !readsSignals && isDefendersLead;
  }

  /** The chance that a player with this hand would play the card. */
  chanceFrom(hand: Holding): number {
    const trumps = trumpsIn(this.#turn, hand);
    let [all, chosen] = [0, 0];
    for (const suit of this.#suits) {
      const favourite = favouriteOf(this.#signals[suit], this.#turn, hand);
      const odds = this.#oddsIn(suit, hand.cards[suit], trumps, favourite);
      all += odds.suit;
      chosen += odds.card;
    }
    return chosen / all;
  }

  /** The same, roughly, from the cards of its own suit alone. */
  chanceInSuit(cards: number): number {
    const { suit, card } = this.#oddsIn(this.suit, cards, USUAL_TRUMPS, null);
    return card / suit;
  }

  #oddsIn(suit: Suit, bits: number, held: number, favourite: Suit | null): Odds {
    const turn = this.#turn;
    // Only an opening lead depends on how many trumps there are, and fewer kinds are quicker to list.
    const trumps = Math.min(held, isOpeningLead(turn) ? MOST_TRUMPS_COUNTED : 1);
    const key = (bits << 6) | (trumps << 3) | (favourite ? SUITS.indexOf(favourite) + 1 : 0);
    const known = this.#known[suit].get(key);
    if (known) return known;

    const cards = cardsFrom(suit, bits);
    const preferences = preferencesIn(turn, suit, { cards, trumps, favourite }, this.#scene);
    let [all, chosen] = [0, 0];
    for (const { card, oddness } of preferences) {
      all += Math.exp(-oddness);
      if (card === turn.card) chosen = Math.exp(-oddness);
    }
    const odds = { suit: all, card: this.#isSuitOnly && chosen > 0 ? all / cards.length : chosen };
    this.#known[suit].set(key, odds);
    return odds;
  }
}
