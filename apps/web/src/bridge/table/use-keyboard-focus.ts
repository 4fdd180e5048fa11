import { useLayoutEffect } from "preact/hooks";
import { restFocus } from "../../app/keep-focus.ts";

let isOnKeyboard = false;
addEventListener("keydown", () => (isOnKeyboard = true), true);
addEventListener("pointerdown", () => (isOnKeyboard = false), true);

export function focusOn(selector: string): boolean {
  const element = document.querySelector<HTMLElement>(selector);
  element?.focus();
  return element !== null;
}

/** For a typed move. If it is not allowed the focus is put aside, lest Enter make some other move. */
export function focusOnTyped(selector: string | undefined): true {
  if (!selector || !focusOn(selector)) restFocus();
  return true;
}

/** A card that is played takes the focus with it. This brings it back for the next turn. */
export function useKeyboardFocus(selector: string, turn: unknown): void {
  useLayoutEffect(() => {
    const isElsewhere = document.querySelector(".tool:focus, dialog[open]");
    if (turn && isOnKeyboard && !isElsewhere) focusOn(selector);
  }, [selector, turn]);
}
