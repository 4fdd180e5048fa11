import type { Chance, Result } from "@parlor/core";
import type { Luck } from "@parlor/core/adventure/internal";
import type { Problem } from "@parlor/parsers";
import type { AdventureMove, Unfinished } from "@parlor/parsers/adventure/internal";
import type {
  AdventureEvent,
  AdventureOptions,
  AdventureOutcome,
  AdventureView,
} from "./adventure.ts";

export interface Told<Position> {
  readonly position: Position;
  readonly events: readonly AdventureEvent[];
  /** The game would not do it, though the turn has passed. */
  readonly isRefused?: boolean;
}

export type Heard =
  /** `guesses` say what the parser assumed, and `rest` is what is left of a chain. */
  | {
      readonly kind: "move";
      readonly move: AdventureMove;
      readonly guesses: readonly string[];
      readonly rest: string;
    }
  | { readonly kind: "question"; readonly text: string; readonly unfinished: Unfinished }
  | { readonly kind: "refused"; readonly reason: string; readonly unfinished: Unfinished | null };

/** Plays one format of adventure: it joins that format's reader, rules, parser and wording. */
export interface Interpreter<Tables = unknown, Position = unknown> {
  read(source: string): Result<Tables, readonly Problem[]>;
  start(tables: Tables, options: AdventureOptions, seed: string): Told<Position>;
  /** Refuses only a move that no typed line could have given. */
  apply(position: Position, move: AdventureMove): Result<Told<Position>, string>;
  view(position: Position): AdventureView;
  outcome(position: Position): AdventureOutcome | null;
  /** A few moves that are sure to be accepted, such as the exits. */
  offer(position: Position): readonly AdventureMove[];
  /** Reads the first command of a line that is not blank. */
  hear(line: string, position: Position, unfinished: Unfinished | null): Heard;
  /** Whether the game has its own verb of this name, such as `score` or `save`. */
  claims(word: string, position: Position): boolean;
  /** All that can change, as the row of numbers that a search works on. */
  cells(position: Position): readonly number[];
  roomOf(position: Position): number;
  /** The same position, in a game whose chances fall otherwise. */
  withLuck(position: Position, luck: Luck): Position;
  /** The dice that it will roll next, for a search that can use them. */
  dice?(position: Position): Chance;
  /** Whether a cell changes as time passes, whatever the player does. */
  isClock(position: Position, cell: number): boolean;
  /** The author's hints for this moment, gentlest first. */
  nudges(position: Position): readonly string[];
}
