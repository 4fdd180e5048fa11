import type { Passage } from "../text/passage.ts";

/** What comes of a line. Files and quitting are left to the app. */
export type Reply =
  /** `isHelp` marks the list of commands, to which an app may add its own. */
  | { readonly kind: "told"; readonly passages: readonly Passage[]; readonly isHelp?: boolean }
  /** `isOver` marks a line that was no command, and came after the end. */
  | (Earlier & { readonly kind: "refused"; readonly reason: string; readonly isOver?: boolean })
  | (Earlier & { readonly kind: "save"; readonly file: string | null })
  /** Text for the app to write to a file. */
  | (Earlier & { readonly kind: "export"; readonly file: string; readonly text: string })
  | (Earlier & { readonly kind: "quit" });

interface Earlier {
  /** What came of the commands before this one, where a line holds several. */
  readonly passages?: readonly Passage[];
}

export const told = (passages: readonly Passage[]): Reply => ({ kind: "told", passages });

export const refused = (reason: string): Reply => ({ kind: "refused", reason });

export const MOVED_ON = "The game has moved on; ask again.";

export const GAME_OVER = "The game is over.";

export const NOT_YOUR_TURN = "It is not your turn yet.";
