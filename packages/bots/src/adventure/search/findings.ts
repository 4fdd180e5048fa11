import type { Luck } from "@parlor/core/adventure/internal";

/** `impossible` is proved; `unknown` means that the budget ran out. */
export type Solution<Command> =
  /** With a `seed`, the commands win from the start of a game that has it. */
  | { readonly kind: "found"; readonly commands: readonly Command[]; readonly seed?: string }
  | { readonly kind: "impossible" }
  | { readonly kind: "unknown" };

/** Commands from the start, and the cells that they come to if chance goes as the search had it. */
export interface Route<Command> {
  readonly commands: readonly Command[];
  arrivesAt(cells: ArrayLike<number>): boolean;
}

export type DeadEnd<Command> =
  | {
      readonly kind: "found";
      readonly route: Route<Command>;
      /** Whether the game was proved winnable just before the route's last command. */
      readonly isSealedByLast: boolean;
    }
  | { readonly kind: "none" }
  | { readonly kind: "unknown" };

/** By ordinal, what was proved never to come into play. */
export interface Unused {
  readonly rooms: readonly number[];
  readonly things: readonly number[];
  readonly rules: readonly number[];
  readonly awards: readonly number[];
}

export interface Ending<Command> {
  /** The ordinal of the rule that ends the game. */
  readonly rule: number;
  readonly way: Extract<Solution<Command>, { kind: "found" }>;
}

/** What a check learnt of an adventure. A part is `unknown` where the budget ran out. */
export interface Findings<Command> {
  readonly win: Solution<Command>;
  readonly deadEnd: DeadEnd<Command>;
  /** `null` if the search did not get far enough to say. */
  readonly unused: Unused | null;
  /** Where no win was found, the endings that were reached and might be one. */
  readonly endings?: readonly Ending<Command>[];
}

export const UNKNOWN = { kind: "unknown" } as const;
export const IMPOSSIBLE = { kind: "impossible" } as const;

/** What a game that cannot be won is from its first moment. */
export const STUCK_FROM_THE_START: DeadEnd<never> = {
  kind: "found",
  route: { commands: [], arrivesAt: () => true },
  isSealedByLast: false,
};

/** A win with no luck at all is the most use, and it is also one way that real chance can fall. */
export const lucksToTry = (luck: Luck): readonly Luck[] =>
  luck === "random" ? ["never", "always", "random"] : [luck];
