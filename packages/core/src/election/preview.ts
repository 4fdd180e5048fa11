import { type Card, nudgesOf } from "./card.ts";
import type { StateCode } from "./geography.ts";
import { flipsBetween, type Leans, leaderOf, type Nudges, nudged } from "./leans.ts";
import { electorsOf } from "./tally.ts";
import type { ElectionView } from "./types.ts";

/** What a card would do on the map that its holder sees, before any bonus. */
export interface Preview {
  readonly nudges: Nudges;
  readonly leans: Leans;
  readonly won: readonly StateCode[];
  readonly lost: readonly StateCode[];
  /** Electors gained, less any lost. */
  readonly gain: number;
}

export function previewOf(view: ElectionView, card: Card, state: StateCode | null): Preview {
  const { seat } = view;
  const nudges = nudgesOf(card, state, view.leans, seat);
  const leans = nudged(view.leans, nudges, seat);
  const flips = flipsBetween(view.leans, leans);
  return {
    nudges,
    leans,
    won: flips.filter((code) => leaderOf(leans[code]) === seat),
    lost: flips.filter((code) => leaderOf(leans[code]) !== seat),
    gain: electorsOf(leans)[seat] - view.electors[seat],
  };
}
