import type { Prompt, Vocabulary } from "@parlor/core";

/** All that a screen needs to draw. */
export interface Scene<T extends Vocabulary> {
  /** `null` when the game is over, and while a bot is to move. */
  readonly prompt: Prompt<T> | null;
  /** Whose view this is. */
  readonly seat: T["seat"];
  readonly view: T["view"];
  readonly outcome: T["outcome"] | null;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}
