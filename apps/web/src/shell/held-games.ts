import type { Save } from "@parlor/core";
import type { Card } from "./storage.ts";

/** A game that the browser would not store. It lasts for the visit, on the home page with the rest. */
export interface HeldGame {
  /** Its revision is that of the last write that worked, or 0. */
  readonly card: Card;
  readonly save: Save;
}

const held = new Map<string, HeldGame>();

/** Whether closing or reloading the tab would lose a move. */
export const areMovesAtRisk = (): boolean =>
  [...held.values()].some(({ save }) => save.moves.length > 0);

function askBeforeLeaving(event: Event): void {
  if (areMovesAtRisk()) event.preventDefault();
}

export function hold(game: HeldGame): void {
  held.set(game.card.id, game);
  addEventListener("beforeunload", askBeforeLeaving);
}

export function release(id: string): void {
  held.delete(id);
}

export const heldGame = (id: string): HeldGame | undefined => held.get(id);

/** Latest first. */
export function withHeldCards(stored: readonly Card[]): Card[] {
  const heldCards = [...held.values()].map(({ card }) => card);
  const others = stored.filter(({ id }) => !held.has(id));
  return [...heldCards, ...others].sort((a, b) => b.savedAt - a.savedAt);
}
