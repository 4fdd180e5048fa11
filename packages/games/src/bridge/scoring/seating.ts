import type { BySide } from "@parlor/core/bridge";

/** Who sat at a table, as a file gives it. */
export interface Seating {
  /** Which file, event and day it is from. */
  readonly part: number;
  readonly isListed: boolean;
  readonly section: string | null;
  readonly table: string | null;
  readonly numbers: BySide<string | null>;
  readonly players: BySide<readonly string[]>;
  /** The home team and its carry-over are under NS, where it sits in the open room. */
  readonly teams: BySide<string | null>;
}

/** Where nobody plays twice, as on a server's hand records, to remember them all would gain nothing. */
const MOST_REMEMBERED = 4096;

/** Gives one object for all seatings that are alike, so that each is held and worked out once. */
export function createSeatingPool(): (seating: Seating) => Seating {
  const known = new Map<string, Seating>();
  return (seating) => {
    const { part, isListed, section, table, numbers, players, teams } = seating;
    // No name has a line break in it, and `join` makes nothing of a null.
    const key = [
      part,
      isListed,
      section,
      table,
      numbers.NS,
      numbers.EW,
      teams.NS,
      teams.EW,
      ...players.NS,
      "",
      ...players.EW,
    ].join("\n");
    const shared = known.get(key);
    if (!shared && known.size < MOST_REMEMBERED) known.set(key, seating);
    return shared ?? seating;
  };
}

/** Remembers the answer for each argument, up to a limit. */
export function cached<Key, Value>(answer: (key: Key) => Value): (key: Key) => Value {
  const answers = new Map<Key, Value>();
  return (key) => {
    const known = answers.get(key);
    if (known !== undefined) return known;
    const value = answer(key);
    if (answers.size < MOST_REMEMBERED) answers.set(key, value);
    return value;
  };
}
