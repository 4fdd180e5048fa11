import type { Decision, Game, Prompt, Vocabulary } from "@parlor/core";

/** Something that a player may add words of their own to, such as a call. */
export interface Subject {
  /** Unique in the game. */
  readonly id: string;
  readonly label: string;
}

/** What a server must know of a game that several people play, or that can ask for much work. */
export interface Online<T extends Vocabulary> {
  /** The seats that people may take, in the lobby's order. By default, those that the options give. */
  readonly seats?: readonly { readonly seat: T["seat"]; readonly name: string }[];
  /** What a lobby says will be played. Guests read it, so it tells nothing of a file's contents. */
  describe?(options: T["options"]): string;
  /** The same rules, less any words that are untrue in a room. */
  inRoom?(game: Game<T>): Game<T>;
  /** The options with people in these seats, each at a screen of their own. */
  seated?(options: T["options"], people: readonly [T["seat"], ...T["seat"][]]): T["options"];
  /** Why a server would not play with these options, as a clause; otherwise `null`. */
  refusalOf?(options: T["options"]): string | null;
  /** A spectator's view where the host shows the hidden hands. */
  openView?(game: Game<T>, state: unknown): T["view"];
  /** In a vote, the move with which a robot in a person's seat leaves the choice to the people. */
  assentTo?(prompt: Prompt<T>): T["move"] | undefined;
  /** How many of the latest beats a screen needs, where it does not need them all. */
  readonly recentBeats?: number;
  /** All of a decision that the bot reads, so that tables which differ in the rest share its answer. */
  essenceOf?(decision: Decision<T>): unknown;
  readonly remarks?: {
    subjectsFor(view: T["view"], seat: T["seat"]): readonly Subject[];
    hears(listener: T["seat"], speaker: T["seat"]): boolean;
  };
}

/** Who plays each seat, where that is known. `null` is a robot. */
export type Names = Readonly<Record<string, string | null | undefined>>;

/** What a game's screen knows of the people at other screens. */
export interface Others {
  readonly names: Names;
  /** The seat that is to move. */
  readonly turn: string | null;
  readonly chat: readonly {
    readonly name: string | null;
    readonly text: string;
    readonly about?: Subject;
  }[];
}

export const NO_OTHERS: Others = { names: {}, turn: null, chat: [] };
