import type { Vocabulary } from "@parlor/core";
import type { Beat, Passage, Scene } from "@parlor/games";
import type { Page } from "../terminal/page.ts";
import type { Key } from "./key.ts";

export type Intent<T extends Vocabulary> =
  | { readonly kind: "move"; readonly move: T["move"] }
  /** As the line loop would take it. */
  | { readonly kind: "line"; readonly line: string };

/** The game after one change. There is no beat at the start, or after an undo. */
export interface Moment<T extends Vocabulary> {
  readonly scene: Scene<T>;
  readonly beat: Beat<T> | null;
}

/** A page with a foot. */
export interface Window extends Page {
  readonly rows: number;
}

/**
 * A game on the key loop. It may keep a cursor of its own, but never the game's state.
 * Most games need only draw a `Picture`, and let `FramedScreen` do the rest.
 */
export interface Screen<T extends Vocabulary> {
  /** All of the window but for the bar of keys. */
  draw(scene: Scene<T>, window: Window): string[];
  /** The game's own keys for that bar, the most needed first. */
  keys(scene: Scene<T>): readonly string[];
  /** `null` for a key that does nothing, or only moves the screen's cursor. */
  press(key: Key, scene: Scene<T>): Intent<T> | null;
  /** Called as each moment comes into view, before it is drawn. */
  show(moment: Moment<T>): void;
  /** The answer to a line that was no move. */
  tell(passages: readonly Passage[]): void;
  /** The least time, in milliseconds, that one moment stays before a bot's move replaces it. */
  pause?(shown: Moment<T>, next: Moment<T>): number;
  /** Puts the cursor on a hinted move. */
  pointTo?(move: T["move"], scene: Scene<T>): void;
  /** Whether the screen shows enough for a player who sits down to need no recap. */
  readonly needsNoRecap?: boolean;
  /** Whether keys pressed while a bot thinks are kept for the player's turn, not read at once. */
  readonly queuesKeys?: boolean;
}
