/** A terminal does not say that a key is held, and a held key may wait this long to repeat. */
const FIRST_REPEAT_MS = 700;
/** From then on it repeats well within this. Slower presses are meant, and must not all be lost. */
const NEXT_REPEAT_MS = 400;

/**
 * Gives a function to call at each key or line. It says whether that is a bare Enter close behind
 * another, which was meant for the screen before.
 */
export function watchForRepeats(): (input: "enter" | "line" | "other") => boolean {
  let ignoredUntil = 0;
  return (input) => {
    const now = performance.now();
    const isRepeat = input === "enter" && now < ignoredUntil;
    if (isRepeat) ignoredUntil = Math.max(ignoredUntil, now + NEXT_REPEAT_MS);
    else ignoredUntil = input === "other" ? 0 : now + FIRST_REPEAT_MS;
    return isRepeat;
  };
}
