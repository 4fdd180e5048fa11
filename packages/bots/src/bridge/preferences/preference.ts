import type { Card } from "@parlor/core/bridge";
import { heightOf } from "@parlor/core/bridge/internal";
import type { RestOfHand } from "../carding/signals.ts";

/** How a player feels about a card, before working anything out. */
export interface CardPreference {
  readonly card: Card;
  /** How much less often it is played than a natural card, as a natural logarithm. */
  readonly oddness: number;
  /** The convention or habit that calls for this card, as a sentence; empty if none does. */
  readonly reason: string;
  readonly isSignal?: boolean;
}

/** The cards of one suit, from the top, and what else of the hand bears on choosing among them. */
export interface SuitHeld extends RestOfHand {
  readonly cards: readonly Card[];
}

/** Too little to matter, except in putting the lower of two like cards first. */
export const waste = (card: Card): number => heightOf(card) / 100;

export const odderBy = (more: number, preferences: readonly CardPreference[]): CardPreference[] =>
  preferences.map((one) => ({ ...one, oddness: one.oddness + more }));

/** Each card keeps the best of the preferences for it. */
export const withOthers = (
  preferences: readonly CardPreference[],
  others: readonly CardPreference[],
): CardPreference[] =>
  preferences.map((preference) =>
    others.reduce(
      (best, other) => (other.card === best.card && other.oddness < best.oddness ? other : best),
      preference,
    ),
  );
