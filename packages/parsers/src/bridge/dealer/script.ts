import type { Card, FinalBid, Seat, Strain, Suit, Vulnerability } from "@parlor/core/bridge";
import type { ShapeSet } from "./shapes.ts";

/** What each rank is worth, from the ace down. Ranks left out are worth nothing. */
export type Scale = readonly number[];

/** A measure of one suit that adds up over a hand. Its scale is among the script's `scales`. */
export type Count = "hcp" | "controls" | `pt${number}`;

export type Measure = Count | "length" | "losers" | "quality" | "cccc";

export type Arithmetic = "+" | "-" | "*" | "/" | "%";
export type Comparison = "==" | "!=" | "<" | "<=" | ">" | ">=";

/** One link of a chain such as `a + b - c`. */
export interface Operation {
  readonly operator: Arithmetic | Comparison;
  readonly operand: Expression;
  readonly line: number;
}

/** Runs of one operator are lists, so that a long one is not a deep one. */
export type Expression =
  | { readonly kind: "number"; readonly value: number }
  | { readonly kind: "variable"; readonly index: number }
  | { readonly kind: "not" | "negative" | "imps" | "rnd"; readonly operand: Expression }
  | { readonly kind: "all" | "any"; readonly terms: readonly Expression[] }
  | {
      /** A chain works on its answer so far. A range compares each operand with the one before. */
      readonly kind: "chain" | "range";
      readonly first: Expression;
      readonly steps: readonly Operation[];
    }
  | {
      readonly kind: "choice";
      readonly test: Expression;
      readonly ifTrue: Expression;
      readonly ifFalse: Expression;
    }
  | {
      readonly kind: "measure";
      readonly measure: Measure;
      readonly seat: Seat;
      /** `null` for the whole hand. */
      readonly suit: Suit | null;
    }
  | { readonly kind: "shape"; readonly seat: Seat; readonly shapes: ShapeSet }
  | { readonly kind: "hascard"; readonly seat: Seat; readonly card: Card }
  | { readonly kind: "tricks"; readonly declarer: Seat; readonly strain: Strain }
  | {
      readonly kind: "score";
      readonly isVulnerable: boolean;
      readonly bid: FinalBid;
      readonly tricks: Expression;
      readonly line: number;
    };

export interface Variable {
  readonly value: Expression;
  /** It calls `rnd`, so as in `dealer` each use draws again. */
  readonly isRandom: boolean;
}

/** One dimension of a frequency table. */
export interface Axis {
  readonly value: Expression;
  readonly low: number;
  readonly high: number;
}

export type PrintAction =
  | { readonly kind: "printall" | "printew" | "printns" | "printpbn" }
  | { readonly kind: "print"; readonly seats: readonly Seat[] }
  | { readonly kind: "printcompact" | "printoneline"; readonly value: Expression | null }
  | { readonly kind: "printes"; readonly items: readonly (string | Expression)[] };

export type Statistic =
  | { readonly kind: "average"; readonly label: string; readonly value: Expression }
  | {
      readonly kind: "frequency";
      readonly label: string;
      readonly rows: Axis;
      readonly columns: Axis | null;
    };

export type Action = PrintAction | Statistic;

export const isStatistic = (action: Action): action is Statistic =>
  action.kind === "average" || action.kind === "frequency";

/** What a seat is given before the shuffle. */
export interface Predealt {
  readonly cards: readonly Card[];
  readonly lengths: Readonly<Partial<Record<Suit, number>>>;
}

export type Predeal = Readonly<Record<Seat, Predealt>>;

/**
 * A script in the language of `dealer`, as plain data. What it leaves unsaid is `null`. The fields
 * from `predeal` to `actions` are for `findDeal`, and their form may change.
 */
export interface DealerScript {
  readonly dealer: Seat | null;
  readonly vulnerable: Vulnerability | null;
  readonly generate: number | null;
  readonly produce: number | null;
  readonly seed: string | null;
  readonly title: string | null;
  readonly predeal: Predeal;
  readonly scales: Readonly<Record<Count, Scale>>;
  /** Each refers only to those before it. */
  readonly variables: readonly Variable[];
  readonly condition: Expression | null;
  readonly actions: readonly Action[] | null;
  /** Whether it calls `tricks`. */
  readonly needsSolver: boolean;
  /** Commands that were repeated, as clauses that begin with their line. */
  readonly warnings: readonly string[];
}
