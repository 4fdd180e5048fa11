/** One turn in a world: a verb by ordinal, done to each of `firsts` in order. */
export interface WorldCommand {
  readonly kind: "world";
  readonly verb: number;
  /** Things, or one direction. Empty for a verb on its own. */
  readonly firsts: readonly number[];
  /** A thing, a subject or `NONE`. */
  readonly second: number;
  /** Whether to name each thing as it is dealt with, as after `take all`. */
  readonly isList: boolean;
}
