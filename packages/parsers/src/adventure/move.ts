import type { ScottCommand, WorldCommand } from "@parlor/core/adventure/internal";

export const FORMATS = ["yaml", "scott"] as const;
export type Format = (typeof FORMATS)[number];

export interface AdventureMove {
  readonly command: WorldCommand | ScottCommand;
  /** How the player put it, for transcripts and for `again`. The rules never read it. */
  readonly words: string;
}

/** A command that the next line may complete: by answering a question, or with `oops`. */
export interface Unfinished {
  readonly kind: "which" | "what" | "oops";
  /** The words on either side of the gap. */
  readonly before: string;
  readonly after: string;
  /** For `which`, the things to choose from. */
  readonly choices: readonly number[];
}
