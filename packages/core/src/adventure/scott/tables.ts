// A game in the Scott Adams format. Everything is known by its ordinal in its own table. Actions
// may name items, rooms and messages that do not exist, as those of real games do.

/** An item's place is a room's ordinal, or one of these. Room 0 is out of play. */
export const SCOTT_PLACE = { nowhere: 0, carried: -1 } as const;

export type ScottTest =
  | "carried"
  | "notCarried"
  | "here"
  | "notHere"
  | "present"
  | "notPresent"
  | "inPlay"
  | "notInPlay"
  | "moved"
  | "notMoved"
  | "inRoom"
  | "notInRoom"
  | "flag"
  | "notFlag"
  | "laden"
  | "notLaden"
  | "counterAtMost"
  | "counterAbove"
  | "counterIs";

export interface ScottCondition {
  readonly test: ScottTest;
  readonly argument: number;
}

export type ScottDeed =
  | "message"
  | "get"
  | "forceGet"
  | "drop"
  | "put"
  | "putWith"
  | "swapItems"
  | "goTo"
  | "swapRoom"
  | "swapRoomSlot"
  | "setFlag"
  | "clearFlag"
  | "setCounter"
  | "add"
  | "subtract"
  | "swapCounter"
  | "printCounter"
  | "refillLamp"
  | "die"
  | "end"
  | "score"
  | "look"
  | "inventory"
  | "save"
  | "echo"
  | "newline"
  | "clearScreen"
  | "pause";

/** One of an action's commands, with the parameters that it takes. Those it does not take are 0. */
export interface ScottEffect {
  readonly deed: ScottDeed;
  readonly first: number;
  readonly second: number;
}

export interface ScottAction {
  /** 0 for an occurrence or a continuation. */
  readonly verb: number;
  /** 0 matches any noun. For an occurrence it is the chance in a hundred. */
  readonly noun: number;
  readonly conditions: readonly ScottCondition[];
  readonly effects: readonly ScottEffect[];
  /** Whether it goes on to the actions after it that have neither verb nor noun. */
  readonly continues: boolean;
}

export interface ScottWord {
  /** In capitals, without a synonym's star. */
  readonly spelling: string;
  /** The spelling cut to the game's word length. */
  readonly key: string;
  /** Its own ordinal or, for a synonym, that of the word it stands for. */
  readonly head: number;
}

export interface ScottLexicon {
  readonly words: readonly ScottWord[];
  /** The first word with each key. */
  readonly byKey: Readonly<Record<string, number>>;
}

export interface ScottRoom {
  readonly text: string;
  /** Whether the text stands alone, rather than completing "I'm in a". */
  readonly isLiteral: boolean;
  /** Where each of the six directions leads; 0 for no exit. */
  readonly exits: readonly number[];
}

export interface ScottItem {
  readonly text: string;
  readonly isTreasure: boolean;
  readonly start: number;
  /** The key of the word that gets and drops it without any action. */
  readonly autoKey: string | null;
  /** The noun with that key, or -1. */
  readonly autoNoun: number;
}

/** A Scott Adams `.dat` file once read. Its parts refer to each other by ordinal. */
export interface ScottTables {
  /** -1 for none. */
  readonly carryLimit: number;
  readonly startRoom: number;
  readonly treasureRoom: number;
  readonly treasuresNeeded: number;
  readonly wordLength: number;
  /** In turns; -1 for endless. */
  readonly lightDuration: number;
  readonly actions: readonly ScottAction[];
  /** For each verb, the ordinals of its actions in order. Verb 0 has the occurrences. */
  readonly actionsByVerb: readonly (readonly number[])[];
  readonly verbs: ScottLexicon;
  readonly nouns: ScottLexicon;
  readonly rooms: readonly ScottRoom[];
  readonly messages: readonly string[];
  readonly items: readonly ScottItem[];
}

/** The flags that mean the same in every game. */
export const SCOTT_FLAG = { night: 15, lightOut: 16 } as const;
