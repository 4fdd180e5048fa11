import type { Advice, Vocabulary } from "@parlor/core";
import type { Passage, Scene } from "@parlor/games";
import type { Page } from "../terminal/page.ts";
import type { Key } from "./screen.ts";

/** The game after one move, and what that move brought about. */
export interface Moment<T extends Vocabulary> {
  readonly scene: Scene<T>;
  readonly events: readonly T["event"][];
}

/** A page with a foot. */
export interface Window extends Page {
  readonly rows: number;
}

/** A game on the key loop whose bots move in view. It draws the whole window, and hears every key. */
export interface LiveScreen<T extends Vocabulary> {
  /** Called as each moment comes into view, before it is drawn. */
  show(moment: Moment<T>): void;
  /** The least time, in milliseconds, that one moment stays before a bot's move replaces it. */
  pause(shown: Moment<T>, next: Moment<T>): number;
  draw(scene: Scene<T>, window: Window): string[];
  /** A line for the game, as the line loop would take it, or `null` if the key asks nothing of it. */
  press(key: Key, scene: Scene<T>): string | null;
  /** The answer to a line that was no move. */
  tell(passages: readonly Passage[]): void;
  advise(advice: Advice<T>, scene: Scene<T>): void;
}
