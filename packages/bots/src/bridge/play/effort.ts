import type { Strength } from "@parlor/core/bridge";
import { SearchLimitError } from "@parlor/solver";

/** What a robot may spend on one card. The solver's work is the same on every machine, as time is not. */
export interface Effort {
  /** The most deals to try the cards on, and the most while no card has ever beaten the favourite. */
  readonly deals: number;
  readonly undisputedDeals: number;
  /** The most cards that the solver may search for those deals. */
  readonly cardsSearched: number;
  /** How many positions declarer may look at, for a line that needs no guess. */
  readonly positions: number;
}

export const EFFORTS: Readonly<Record<Strength, Effort>> = {
  novice: { deals: 6, undisputedDeals: 6, cardsSearched: 1_000_000, positions: 0 },
  club: { deals: 256, undisputedDeals: 64, cardsSearched: 8_000_000, positions: 3000 },
  expert: { deals: 768, undisputedDeals: 160, cardsSearched: 32_000_000, positions: 12_000 },
};

/** The blindest choice of all may take as long as declarer does with the search for a line. */
export const forOpeningLead = (effort: Effort): Effort => ({
  ...effort,
  cardsSearched: 1.4 * effort.cardsSearched,
});

/** `null` if a solver reaches its limit, as one freak deal can make it. */
export function unlessSpent<Value>(work: () => Value): Value | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof SearchLimitError) return null;
    throw error;
  }
}
