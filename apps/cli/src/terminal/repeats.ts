/** A terminal does not say that a key is held, and a held key may wait this long to repeat. */
const REPEAT_MS = 700;

/**
 * Gives a function to call at each key or line. It says whether that is a bare Enter close behind
 * another, which was meant for the screen before.
 */
export function watchForRepeats(): (input: "enter" | "line" | "other") => boolean {
  let enteredAt = Number.NEGATIVE_INFINITY;
  return (input) => {
    const now = performance.now();
    const isRepeat = input === "enter" && now - enteredAt < REPEAT_MS;
    enteredAt = input === "other" ? Number.NEGATIVE_INFINITY : now;
    return isRepeat;
  };
}
