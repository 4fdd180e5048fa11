import type { Card, ElectionView, StateCode } from "@parlor/core/election";
import { type Preview, picksFor, previewOf } from "@parlor/games/election/frontend";
import { useState } from "preact/hooks";

/** A card that is being thought about, and not yet played. */
export interface Selection {
  readonly card: Card | null;
  readonly state: StateCode | null;
  /** The card under the mouse, until one is chosen. */
  readonly shown: Card | null;
  /** `null` while the card shown still needs a state. */
  readonly preview: Preview | null;
  choose(card: Card): void;
  hover(card: Card | null): void;
  /** Does nothing if the card cannot go there. */
  aim(state: StateCode): void;
}

interface Held {
  readonly moment: number;
  readonly card: Card | null;
  readonly state: StateCode | null;
  readonly hovered: Card | null;
}

/** The choice is dropped whenever the game moves to another `moment`. */
export function useSelection(view: ElectionView, moment: number): Selection {
  const nothing: Held = { moment, card: null, state: null, hovered: null };
  const [stored, setHeld] = useState(nothing);
  if (stored.moment !== moment) setHeld(nothing);
  const held = stored.moment === moment ? stored : nothing;
  const { card, state } = held;
  const shown = card ?? held.hovered;
  return {
    card,
    state,
    shown,
    preview: shown && picksFor(shown).includes(state) ? previewOf(view, shown, state) : null,
    choose: (next) => setHeld({ ...nothing, card: next, state: next === card ? state : null }),
    hover: (hovered) => setHeld((before) => ({ ...before, hovered })),
    aim(code) {
      if (card && picksFor(card).includes(code)) setHeld({ ...held, state: code });
    },
  };
}
