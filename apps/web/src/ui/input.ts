export const hasKeyboard = (): boolean => !matchMedia("(pointer: coarse)").matches;

/** Keeps a click from taking the focus, so that the next key goes where it would have gone. */
export const keepFocus = (event: MouseEvent): void => event.preventDefault();

/** The toolbar and a room's chat keep the focus while the game moves on. */
export const isFocusInTools = (): boolean =>
  Boolean(document.activeElement?.closest(".toolbar, .room-panel"));
