import type { Card, Play } from "@parlor/core/bridge";
import { declarerTotal } from "@parlor/core/bridge/internal";
import type { CardValue } from "@parlor/solver";

/** What a card leads to, with best play afterwards. */
export interface CardResult {
  readonly card: Card;
  /** Declarer's total, the tricks already won included. */
  readonly total: number;
  /** The tricks that it loses for the side that plays it. */
  readonly cost: number;
}

/** The solver counts the tricks left for the side on play; a reader follows declarer's total. */
export function cardResultsOf(play: Play, values: readonly CardValue[]): CardResult[] {
  const best = Math.max(...values.map(({ tricks }) => tricks));
  return values.map(({ card, tricks }) => ({
    card,
    total: declarerTotal(play, tricks),
    cost: best - tricks,
  }));
}
