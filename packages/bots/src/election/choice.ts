import type { Advice } from "@parlor/core";
import type { Card, Election, ElectionMove, StateCode } from "@parlor/core/election";
import type { Nudges } from "@parlor/core/election/internal";

/** A card, and where to play it. */
export interface CardPick {
  readonly card: Card;
  readonly state: StateCode | null;
}

/** A choice and what it would do, with the bonus if its card has a question. */
export interface CardPlay extends CardPick {
  readonly nudges: Nudges;
}

export const moveOf = ({ card, state }: CardPick): ElectionMove => ({
  kind: "play",
  card: card.id,
  state,
});

export const KEEP_THE_REST: Advice<Election> = {
  move: { kind: "done" },
  why: "Your other cards would not help you right now.",
};

/** The first of the items with the highest score. */
export function bestOf<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item {
  const scores = items.map(scoreOf);
  const best = items[scores.indexOf(Math.max(...scores))];
  if (best === undefined) throw new Error("Nothing to choose from");
  return best;
}
