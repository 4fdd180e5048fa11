export const hasKeyboard = (): boolean => !matchMedia("(pointer: coarse)").matches;

/** Keeps a click from taking the focus, so that the next key goes where it would have gone. */
export const keepFocus = (event: MouseEvent): void => event.preventDefault();
