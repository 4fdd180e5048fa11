// A bidding system is data. `docs/reference/bidding-systems.md` explains the notation of its strings.

import type { Carding } from "@parlor/core/bridge";

/** What a call asks of partner. A `takeout` double may be passed only where a rule says so. */
export type Force = "round" | "game" | "takeout" | "invite" | "signoff";

/** One call of a system: when a robot makes it, and what it tells partner. */
export interface Rule {
  /** As a player would call it. A later section can refer to it in its `after`. */
  readonly name: string;
  /** What a convention or a later section knows it by, whatever it is called. Rules may share one. */
  readonly id?: string;
  /** Such as `2C`, `4M`, `_x` (the cheapest bid in x), `^x` (a jump), `?x` (any) or `3x|4x`. */
  readonly call: string;
  /** More conditions on the auction. */
  readonly if?: string;
  /** What the call promises, such as `15-17 hcp, balanced`. */
  readonly shows?: string;
  /** What else a hand needs for a robot to choose it, which partner cannot count on. */
  readonly needs?: string;
  readonly force?: Force;
  /** It says nothing of the suit named, and must not become the contract. */
  readonly artificial?: boolean;
  /** The suit that it sets as trumps. */
  readonly agrees?: string;
  /** A robot makes the call only when `simulation` favours it, or never: it is for `reading` a person's. */
  readonly only?: "simulation" | "reading";
  /** For a learner, in a sentence. `{M}` stands for that suit's name. */
  readonly says: string;
}

/** The rules for one point in the auction. */
export interface Section {
  readonly title: string;
  /** What a convention knows it by. Sections may share one. */
  readonly id?: string;
  /** The auctions that it applies to, such as `1NT - 2C -`, without any opening passes. */
  readonly after: string | readonly string[];
  readonly if?: string;
  /** By priority: a robot makes the first call whose rule its hand fits. */
  readonly rules: readonly Rule[];
}

/** Sections on one subject, such as a convention. */
export interface Chapter {
  readonly title: string;
  readonly sections: readonly Section[];
}

/** A bidding system as plain data, from which robots both choose calls and explain them. */
export interface System {
  readonly name: string;
  /** By priority. The first section to give a call a meaning is the only one that can. */
  readonly chapters: readonly Chapter[];
  /** General rules, for the hands and auctions that no chapter covers. */
  readonly judgement: Chapter;
  /** How the partnership leads and signals. It is `STANDARD_CARDING` unless given. */
  readonly carding?: Carding;
}
