import type { Prompt, Vocabulary } from "@parlor/core";

/** How long the player took over a line, for the moves that are timed. */
export interface Clock {
  /** Measured from the prompt to the end of the line; `null` when no clock ran. */
  readonly seconds: number | null;
  /** A script may state its own time, as in `BANG @1.5`. A person may not. */
  readonly isScripted: boolean;
}

/** What a game's parser may know beside the line itself. */
export interface LineContext<T extends Vocabulary> {
  readonly prompt: Prompt<T>;
  readonly view: T["view"];
  readonly clock: Clock;
}
