import { type Card, RANKS, rankOf, SUITS, type Suit, suitOf } from "@parlor/core/bridge";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useKeys } from "../../ui/use-keys.ts";
import { focusOn, focusOnTyped, useKeyboardFocus } from "./use-keyboard-focus.ts";

const ANY_CARD = ".felt button.held-card";
const buttonOf = (card: Card): string => `.felt [data-card="${card}"] button`;

/** A typed suit or rank brings the focus to that card, and Enter then plays it. */
export function useCardKeys(playable: readonly Card[], hinted: Card | null, turn: number): void {
  const start = hinted ? buttonOf(hinted) : ANY_CARD;
  const typedSuit = useRef<Suit | undefined>(undefined);
  useLayoutEffect(() => {
    typedSuit.current = undefined;
  }, [turn]);
  useKeyboardFocus(start, playable.join());
  useKeys((key) => {
    if (playable.length === 0) return false;
    if (key.startsWith("arrow")) return focusOn(start);
    const typed = key === "1" || key === "0" ? "T" : key.toUpperCase();
    const rank = RANKS.find((one) => one === typed);
    const suit = rank ? typedSuit.current : SUITS.find((one) => one === typed);
    // The 1 of a 10 is still to be followed by its 0.
    typedSuit.current = rank && key !== "1" ? undefined : suit;
    if (!suit && !rank) return false;

    const named = playable.filter(
      (card) => (!suit || suitOf(card) === suit) && (!rank || rankOf(card) === rank),
    );
    const card = rank ? named[0] : named.at(-1);
    return focusOnTyped(card && buttonOf(card));
  });
}
