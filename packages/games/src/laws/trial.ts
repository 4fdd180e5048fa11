import type { Dice, Game, Playthrough, Prompt, Vocabulary } from "@parlor/core";
import type { Shapes } from "@parlor/parsers";
import type { Box } from "../session/box.ts";

/** What the laws need to know in order to try a game. */
export interface Trial<T extends Vocabulary = Vocabulary, State = unknown> {
  readonly game: Game<T, State>;
  readonly shapes: Shapes<T>;
  /** Games take turns at these. */
  readonly options: readonly T["options"][];
  /** A bounded game must end within this many moves; an endless one is left after them. */
  readonly moveLimit: number;
  readonly isEndless?: boolean;
  /** Any well-formed move, legal or not. It must often be legal where moves cannot be listed. */
  anyMove(dice: Dice, prompt: Prompt<T>): T["move"];
  /** The move that gives a number, for a game that offers ranges. */
  moveFor?(number: number, prompt: Prompt<T>): T["move"];
  /** Whether a move that is not on a list is only another way to give one that is. */
  isSynonym?(move: T["move"], prompt: Prompt<T>): boolean;
  /** Changes what the seat must not know. A game without secrets leaves it out. */
  secrets?: {
    readonly seats: readonly T["seat"][];
    disguise(state: State, seat: T["seat"], dice: Dice): State;
  };
}

/** What `checkSecrecy` needs besides. */
export interface SecrecyTrial<T extends Vocabulary = Vocabulary, State = unknown>
  extends Trial<T, State> {
  readonly box: Box<T, State>;
  /**
   * Another game of as many moves, which differs only in what this seat, or a spectator (`null`),
   * may not yet know: the seed, say, or the unseen cards.
   */
  twin(
    playthrough: Playthrough<T, State>,
    seat: T["seat"] | null,
    dice: Dice,
  ): Playthrough<T, State>;
  /** Lines that ask about the game and make no move. */
  readonly inquiries?: readonly string[];
}
