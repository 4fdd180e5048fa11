import { type Card, RANKS, rankOf, SUITS, suitOf } from "@parlor/core/bridge";
import { useKeys } from "../../shell/use-keys.ts";
import { focusOn, useKeyboardFocus } from "./use-keyboard-focus.ts";

const ANY_CARD = ".felt button.held-card";
const buttonOf = (card: Card): string => `.felt [data-card="${card}"] button`;

/** A typed suit or rank brings the focus to that card, and Enter then plays it. */
export function useCardKeys(playable: readonly Card[], hinted: Card | null): void {
  useKeyboardFocus(hinted ? buttonOf(hinted) : ANY_CARD, playable.join());
  useKeys((key) => {
    if (key.startsWith("arrow")) return focusOn(ANY_CARD);
    const typed = key === "1" || key === "0" ? "T" : key.toUpperCase();
    const suit = SUITS.find((one) => one === typed);
    const rank = RANKS.find((one) => one === typed);
    const focused = playable.find((card) => document.querySelector(`${buttonOf(card)}:focus`));
    const named = playable.filter((card) => suitOf(card) === suit || rankOf(card) === rank);
    const inSameSuit = named.find((card) => rank && focused && suitOf(card) === suitOf(focused));
    const card = inSameSuit ?? named.at(suit ? -1 : 0);
    if (card) return focusOn(buttonOf(card));
    // Enter must not play some other card than the one that was typed.
    if ((suit || rank) && focused) document.querySelector<HTMLElement>(buttonOf(focused))?.blur();
    return false;
  });
}
