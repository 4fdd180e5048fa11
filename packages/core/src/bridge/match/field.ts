import type { Call } from "../call.ts";
import type { Card } from "../card.ts";
import type { ConventionCard } from "../convention-card.ts";
import type { BoardResult } from "../scoring/score.ts";
import type { BySide, Side } from "../seat.ts";

export const STRENGTHS = ["novice", "club", "expert"] as const;
/** How well the robots play, from the weakest to the strongest. */
export type Strength = (typeof STRENGTHS)[number];

/** Two robots in the field. They play a base system's card, with their own notrump range. */
export interface RobotPair extends Pick<ConventionCard, "base" | "notrump"> {
  /** Each direction has its own numbers, and those at our table are 1. */
  readonly number: number;
  readonly strength: Strength;
}

/** How a board went at one table of a pairs game. */
export interface FieldResult {
  /** `null` for a pair that a file does not name, and at our own table. */
  readonly pairs: BySide<string | null>;
  /** `null` where only the score is known. */
  readonly result: BoardResult | null;
  /** Each side's own, since a director may split a score. `null` for a side that has none. */
  readonly scores: BySide<number | null>;
  /** The percentage that a side was awarded in place of a score: 60 is average plus. */
  readonly artificial?: BySide<number | null>;
  /** How many tables had this result, where that is not one. */
  readonly count?: number;
  /** The whole auction, where it is known. */
  readonly calls?: readonly Call[];
  /** What the file says of some of the calls, which are counted from 0. */
  readonly alerts?: readonly { readonly index: number; readonly text: string }[];
  /** In time order, as far as they are known. */
  readonly cards?: readonly Card[];
  /** At a table of robots. */
  readonly robots?: BySide<RobotPair>;
}

/** What each side earned on a board. `null` for a side with neither a score nor an award. */
export interface Earned<Figure = number> {
  readonly matchpoints: BySide<Figure>;
  readonly percentages: BySide<Figure>;
}

/** A table's result, compared with all the others. */
export interface ScoredResult extends FieldResult, Earned<number | null> {}

/** A board at every table. Ours comes first, and is table 1. */
export interface FieldTraveller {
  /** Two matchpoints for each other score. */
  readonly top: number;
  readonly tables: readonly [FieldResult & Earned, ...ScoredResult[]];
}

/** How a pair has done on the boards so far. */
export interface PairStanding {
  /** `null` for a pair at our own table. */
  readonly name: string | null;
  /** `null` for a pair that has sat in both directions. */
  readonly side: Side | null;
  readonly boards: number;
  /** The mean of its boards' percentages. */
  readonly percentage: number;
}
