import type { Luck } from "@parlor/core/adventure/internal";

/** What makes a list of commands play out as it did for the checker. */
export interface Conditions {
  readonly chance: Luck;
  readonly seed: string;
}

export interface Flaw {
  readonly kind: "room" | "thing" | "rule" | "points" | "walkthrough";
  /** A whole sentence. */
  readonly message: string;
  /** In the world's file, or for a walkthrough in its own, where that is known. */
  readonly line: number | null;
}

export interface ReachedEnding {
  /** What the game says as it ends. */
  readonly text: string;
  /** Lines, replayed, that lead to it. */
  readonly lines: readonly string[];
  readonly under: Conditions;
}

/** All of it is JSON. `unknown` means that the budget ran out, and claims nothing. */
export interface CheckReport {
  readonly winnable: "yes" | "no" | "unknown";
  /** Lines that were replayed through the parser and the rules, and won. */
  readonly walkthrough: readonly string[];
  readonly walkthroughUnder: Conditions | null;
  readonly deadEnds: "none" | "found" | "unknown";
  /** Lines, also replayed, after which the game goes on but cannot be won. */
  readonly deadEnd: readonly string[];
  readonly deadEndUnder: Conditions | null;
  /** The last of those lines, if the game was proved winnable just before it. */
  readonly sealedBy: string | null;
  /** Whether luck can bear on winning, so that those conditions matter. */
  readonly isChancy: boolean;
  /** Empty: no command that could change an answer is left out. */
  readonly untried: readonly string[];
  /** Where a game's win is in doubt, the endings that were reached and are not plainly losses. */
  readonly endings: readonly ReachedEnding[];
  readonly states: number;
  /** What the search ran short of. More of anything else would settle nothing. */
  readonly shortOf: readonly ("time" | "memory")[];
  readonly problems: readonly Flaw[];
  /** Whether the search got far enough to look for what is never reached or used. */
  readonly isUsageKnown: boolean;
  /** What was assumed, such as which message of a Scott Adams game is its win. */
  readonly notes: readonly string[];
}

/** What a check is told beside the adventure's own file. */
export interface CheckSettings {
  /** For a Scott Adams game: words of the message that marks a win. */
  readonly winText?: string | undefined;
  /** The text of the author's own walkthrough, a command a line. */
  readonly walkthrough?: string | undefined;
}

export const hasFault = ({ winnable, deadEnds, problems }: CheckReport): boolean =>
  winnable === "no" || deadEnds === "found" || problems.length > 0;

/** Whether either verdict is still open, so that the game has not been shown to be sound. */
export const isUnproved = ({ winnable, deadEnds }: CheckReport): boolean =>
  winnable === "unknown" || deadEnds === "unknown";
