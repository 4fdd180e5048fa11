import type { Vocabulary } from "@parlor/core";
import type { Passage, Scene } from "@parlor/games";
import type { Clock } from "@parlor/parsers";

/** The answer to one line, or the opening. */
export interface Response<T extends Vocabulary> {
  readonly passages: readonly Passage[];
  readonly refusal: string | null;
  readonly scene: Scene<T>;
  /** The view before this line, unless the player has just started, resumed or gone back. */
  readonly before: T["view"] | null;
  /** Whether the position differs from the last report's. */
  readonly hasChanged: boolean;
  readonly isLast: boolean;
}

export const OVERTAKEN: unique symbol = Symbol("overtaken");

export interface Typed {
  readonly line: string;
  readonly clock: Clock;
}

/** Whoever is at the other end of the line loop: a person at a keyboard, or a script. */
export interface User<T extends Vocabulary> {
  show(response: Response<T>): Promise<void>;
  /**
   * Waits for `news` of another seat's move, with `passages` to pass the time. Gives those that it
   * has not shown, or `null` if the player will not wait.
   */
  wait(news: Promise<void>, passages: readonly Passage[]): Promise<readonly Passage[] | null>;
  /** `null` at the end of input. A person stops reading once someone else has `moved`. */
  read(scene: Scene<T>, moved: Promise<void>): Promise<Typed | null | typeof OVERTAKEN>;
  /** Shows news of the room at once. Without this it waits for the next response. */
  hear?(passages: readonly Passage[]): void;
  /** An answer may be slow, as a hint is. Gives `null` if the player leaves without it. */
  waitForAnswer?<Answer>(answering: Promise<Answer>): Promise<Answer | null>;
  close(): Promise<void>;
}

export const secondsSince = (moment: number): number => (performance.now() - moment) / 1000;
