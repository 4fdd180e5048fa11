import type { Save } from "@parlor/core";
import type { SaveSummary } from "./save-summary.ts";

/** A game that the browser would not store. It lasts for the visit, on the home page with the rest. */
export interface UnstoredGame {
  /** Its revision is that of the last write that worked, or 0. */
  readonly card: SaveSummary;
  readonly save: Save;
}

const held = new Map<string, UnstoredGame>();

/** Whether closing or reloading the tab would lose a move. */
export const areMovesAtRisk = (): boolean =>
  [...held.values()].some(({ save }) => save.moves.length > 0);

function askBeforeLeaving(event: Event): void {
  if (areMovesAtRisk()) event.preventDefault();
}

export function hold(game: UnstoredGame): void {
  held.set(game.card.id, game);
  addEventListener("beforeunload", askBeforeLeaving);
}

export function release(id: string): void {
  held.delete(id);
}

export const unstoredGame = (id: string): UnstoredGame | undefined => held.get(id);

/** Latest first. */
export function withUnstored(stored: readonly SaveSummary[]): SaveSummary[] {
  const heldCards = [...held.values()].map(({ card }) => card);
  const others = stored.filter(({ id }) => !held.has(id));
  return [...heldCards, ...others].sort((a, b) => b.savedAt - a.savedAt);
}
