import type { Vocabulary } from "@parlor/core";
import type { Scene } from "@parlor/games";
import type { CommandName } from "@parlor/parsers/internal";
import type { Page } from "../terminal/page.ts";

export interface Key {
  /** A lower-case character, or a name such as `left`, `return` or `escape`. */
  readonly name: string;
  /** What was typed, if the key types anything. */
  readonly text: string;
  readonly isControl: boolean;
  readonly isShifted: boolean;
}

export const isEnter = ({ name }: Key): boolean => name === "return" || name === "enter";

/** With the control key. */
export const SHORTCUTS: Readonly<Record<string, "undo" | "redo">> = { u: "undo", r: "redo" };

export type Intent<T extends Vocabulary> =
  | { readonly kind: "move"; readonly move: T["move"] }
  | { readonly kind: "command"; readonly name: CommandName };

/** A game on the key loop. It may keep a cursor of its own, but never the game's state. */
export interface Screen<T extends Vocabulary> {
  draw(scene: Scene<T>, page: Page): string[];
  /** `null` for a key that does nothing, or only moves the screen's cursor. */
  press(key: Key, scene: Scene<T>): Intent<T> | null;
}
