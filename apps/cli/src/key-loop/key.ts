export interface Key {
  /** A lower-case character, or a name such as `left`, `return` or `escape`. */
  readonly name: string;
  /** What was typed, if the key types anything. */
  readonly text: string;
  readonly isControl: boolean;
  readonly isShifted: boolean;
}

export const isEnter = ({ name }: Key): boolean => name === "return" || name === "enter";
