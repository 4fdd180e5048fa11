import type { Vocabulary } from "@parlor/core";
import type { Passage, Scene } from "@parlor/games";
import type { Frame, Pace, Request } from "@parlor/games/frontend";
import type { Page } from "../terminal/page.ts";
import type { Key } from "./key.ts";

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
  press(key: Key, scene: Scene<T>): Request<T> | null;
  /** A key with Ctrl that the loop has no use for. */
  pressControl?(key: Key): void;
  /** Called as each change comes into view, before it is drawn. */
  show(frame: Frame<T>): void;
  /** The answer to a line that was no move. */
  tell(passages: readonly Passage[]): void;
  /** Without it, every move is shown as soon as it is made. */
  readonly pace?: Pace<T>;
  /** Puts the cursor on a hinted move. */
  pointTo?(move: T["move"], scene: Scene<T>): void;
  /** Whether the screen shows enough for a player who sits down to need no recap. */
  readonly needsNoRecap?: boolean;
  /** Whether keys pressed while a bot thinks are kept for the player's turn, not read at once. */
  readonly queuesKeys?: boolean;
}
