/** A verb and a noun by ordinal. */
export interface ScottCommand {
  readonly kind: "scott";
  readonly verb: number;
  /** -1 for a noun that is missing or unknown. */
  readonly noun: number;
  /** The noun as it was typed, which some games echo. */
  readonly typed: string;
}

/** Every game has these verbs at these ordinals, however it spells them. */
export const SCOTT_VERB = { go: 1, get: 10, drop: 18 } as const;

export const SCOTT_NO_NOUN = -1;

/** Nouns 1 to 6 are the first six of `DIRECTIONS`. */
export const SCOTT_DIRECTION_COUNT = 6;

export const isScottDirection = (noun: number): boolean =>
  noun >= 1 && noun <= SCOTT_DIRECTION_COUNT;
