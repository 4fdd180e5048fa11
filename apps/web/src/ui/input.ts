export const hasKeyboard = (): boolean => !matchMedia("(pointer: coarse)").matches;

/** Keeps a click from taking the focus, so that the next key goes where it would have gone. */
export const keepFocus = (event: MouseEvent): void => event.preventDefault();

/** The second half of a double click would land on the next question, and answer it unseen. */
export function ignoreRepeatClicks(event: MouseEvent): void {
  const isOnButton = event.target instanceof Element && event.target.closest(".button");
  if (event.detail < 2 || !isOnButton) return;
  event.preventDefault();
  event.stopPropagation();
}
