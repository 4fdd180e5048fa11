import type { AdventureResult } from "../result.ts";

// A compiled world. Everything in it is known by its ordinal: its index in its own table. The
// `id`s are the author's names, kept for reports; the rules never read them.

/** In place of an ordinal: there is no such thing. */
export const NONE = -1;
/** In a trigger: whatever is there, or nothing. */
export const ANY = -2;

/** All that can change is a row of small whole numbers. This one is the player's room. */
export const ROOM_CELL = 0;
/** The ending that has been reached, or `NONE`. */
export const ENDING_CELL = 1;

/**
 * Where a thing is: a room's ordinal, `rooms.length` plus the ordinal of the thing that holds it,
 * or one of the constants below.
 */
export type Place = number;
export const NOWHERE = -1;
export const CARRIED = -2;
export const WORN = -3;
/** In each of the thing's `rooms` at once, as a door or the sky is. */
export const SPREAD = -4;
/** Only in effects: the player's room. */
export const HERE = -5;

export type Test =
  /** Flags, counters, timers, lids, locks, switches, places and the player's room. */
  | { readonly kind: "between"; readonly cell: number; readonly min: number; readonly max: number }
  /** Carried or worn, or somewhere inside what is. */
  | { readonly kind: "has"; readonly thing: number }
  /** In the player's room or possession, and not shut away. Darkness makes no difference. */
  | { readonly kind: "near"; readonly thing: number }
  | { readonly kind: "dark" }
  | { readonly kind: "score"; readonly min: number; readonly max: number }
  /** From 1 to 99. Only a rule's test may hold one. */
  | { readonly kind: "chance"; readonly percent: number }
  | { readonly kind: "not"; readonly test: Test }
  | { readonly kind: "all"; readonly tests: readonly Test[] }
  | { readonly kind: "any"; readonly tests: readonly Test[] };

export const ALWAYS: Test = { kind: "all", tests: [] };

/** Pieces are joined as they are. A blank line in the result starts a paragraph. */
export type Text = readonly Piece[];

export type Piece =
  | string
  | { readonly kind: "count"; readonly cell: number }
  | { readonly kind: "if"; readonly test: Test; readonly yes: Text; readonly no: Text };

export type Effect =
  | { readonly kind: "say"; readonly text: Text }
  /** Flags, counters, timers, lids, locks and switches; never a place. */
  | { readonly kind: "set"; readonly cell: number; readonly value: number }
  | {
      readonly kind: "add";
      readonly cell: number;
      readonly amount: number;
      readonly min: number;
      readonly max: number;
    }
  | { readonly kind: "move"; readonly thing: number; readonly place: Place }
  | { readonly kind: "go"; readonly room: number }
  | { readonly kind: "award"; readonly award: number }
  | { readonly kind: "end"; readonly ending: number };

export interface Exit {
  readonly direction: number;
  /** `NONE` for a way that is always refused. */
  readonly to: number;
  readonly door: number;
  readonly test: Test;
  /** Said when the test fails, or there is no room to go to. Empty for the usual words. */
  readonly refusal: Text;
}

export interface Room {
  readonly id: string;
  readonly name: string;
  readonly description: Text;
  /** When it needs a light; `null` if it never does. It holds no `dark` test. */
  readonly dark: Test | null;
  /** In the order of their directions. */
  readonly exits: readonly Exit[];
  /** Set to 1 on entering. It is `NONE` unless a test asks, to keep the state small. */
  readonly visitedCell: number;
  /** For reports: where the author wrote it. */
  readonly line: number;
}

export type Pronoun = "it" | "him" | "her" | "them";

export interface Thing {
  readonly id: string;
  /** Without an article. */
  readonly name: string;
  /** "a", "some" and so on; empty for a proper name. */
  readonly article: string;
  readonly pronoun: Pronoun;
  /** The words of its name and then its other words, each as `wordsOf` gives it, without repeats. */
  readonly words: readonly string[];
  readonly description: Text;
  /** What reading it gives. If this is empty, reading is examining. */
  readonly writing: Text;
  /** Its own paragraph in a room, while it is where it began; a fixed thing's, anywhere. */
  readonly notice: Text;
  /** Where it is while its place is `SPREAD`. */
  readonly rooms: readonly number[];
  readonly holds: "in" | "on" | null;
  /** True of scenery, doors and people too. */
  readonly isFixed: boolean;
  /** Left out of a room's list. True of doors too. */
  readonly isScenery: boolean;
  readonly isPerson: boolean;
  readonly isWearable: boolean;
  readonly isEdible: boolean;
  /** The player will not put it down. */
  readonly isKept: boolean;
  /** It shines always, or while it is on if it has a switch. */
  readonly isLight: boolean;
  readonly key: number;
  readonly placeCell: number;
  /** These three hold 1 for open, locked and on, and are `NONE` where there is no such part. */
  readonly openCell: number;
  readonly lockCell: number;
  readonly switchCell: number;
  /** What a person can be asked about. Each answer is also an `instead` rule on `ask`. */
  readonly topics: readonly Topic[];
  /** Shared by things of one name, where the words of one all fit another; otherwise `NONE`. */
  readonly twins: number;
  /** For reports: where the author wrote it. */
  readonly line: number;
}

export interface Topic {
  /** The first is its name. */
  readonly subjects: readonly number[];
  /** When to suggest it; `null` for a secret. It holds no `chance` test. */
  readonly offered: Test | null;
}

/** What a verb does when no rule steps in. A `reply` changes nothing. */
export type Action =
  | "go"
  | "enter"
  | "look"
  | "inventory"
  | "examine"
  | "read"
  | "search"
  | "take"
  | "drop"
  | "putIn"
  | "putOn"
  | "wear"
  | "takeOff"
  | "open"
  | "close"
  | "lock"
  | "unlock"
  | "switchOn"
  | "switchOff"
  | "eat"
  | "talk"
  | "reply";

export type Slot = "first" | "second";

/** One way to say a verb: `put THING in/into OTHER` is a word, a slot, a word and a slot. */
export type Phrase = readonly (Slot | readonly string[])[];

export interface Verb {
  readonly id: string;
  readonly action: Action;
  /** The first is the one that Parlor itself writes. */
  readonly phrases: readonly Phrase[];
  /** What its slots take. Some of its phrases may leave a slot out. */
  readonly first: "thing" | "direction" | null;
  readonly second: "thing" | "subject" | null;
  /** The slot whose thing the player first picks up. */
  readonly held: Slot | null;
  /** The author's answer for a `reply`. Empty for the usual words. */
  readonly reply: Text;
  /** The rules that it may set off, in order. */
  readonly instead: readonly number[];
  readonly after: readonly number[];
}

/** One thing done: a verb, and a thing, direction, subject or `NONE` in each slot. */
export interface Deed {
  readonly verb: number;
  readonly first: number;
  readonly second: number;
}

export interface Rule {
  /** Deeds in which any part may be `ANY`. Empty for the rules of timers and of every turn. */
  readonly triggers: readonly Deed[];
  readonly exceptions: readonly Deed[];
  readonly test: Test;
  readonly effects: readonly Effect[];
  /** For reports: "instead: read message", and where the author wrote it. */
  readonly label: string;
  readonly line: number;
}

export interface Timer {
  readonly id: string;
  /** The turns left; 0 while it is stopped. */
  readonly cell: number;
  /** What the cell becomes on running out: 0, or its turns if it repeats. */
  readonly reset: number;
  readonly rule: number;
}

export interface Award {
  readonly label: string;
  readonly points: number;
  /** 1 once it has been given. */
  readonly cell: number;
}

export interface Ending {
  readonly id: string;
  readonly result: AdventureResult;
  readonly text: Text;
}

export interface Hint {
  readonly test: Test;
  /** From the gentlest to the plainest. */
  readonly nudges: readonly Text[];
}

/** A YAML adventure once read. Play never changes it: all that varies is in a row of cells. */
export interface World {
  readonly title: string;
  readonly author: string | null;
  readonly intro: Text;
  /** How many things the player's hands can hold; `null` for any number. */
  readonly carryLimit: number | null;
  /** Every cell as the game starts. */
  readonly cells: readonly number[];
  readonly rooms: readonly Room[];
  readonly things: readonly Thing[];
  /** The author's verbs come first, so that a new standard verb moves no ordinal in a save. */
  readonly verbs: readonly Verb[];
  /** What can be asked about or said, each as words from `wordsOf`, joined by spaces. */
  readonly subjects: readonly string[];
  readonly rules: readonly Rule[];
  /** The rules tried at the end of each turn, before the timers run. */
  readonly everyTurn: readonly number[];
  readonly timers: readonly Timer[];
  readonly awards: readonly Award[];
  readonly endings: readonly Ending[];
  readonly hints: readonly Hint[];
}
