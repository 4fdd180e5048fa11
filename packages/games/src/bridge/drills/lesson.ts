import type { BaseSystem, ConventionCard } from "@parlor/core/bridge";
import type { SettingKey } from "@parlor/core/bridge/internal";

/** The seats as a script names them, seen from the learner's. */
export interface Players {
  readonly you: string;
  readonly partner: string;
  readonly left: string;
  readonly right: string;
}

/** Who sits where, and what each side plays. */
export interface Sides extends Players {
  readonly ours: ConventionCard;
  readonly theirs: ConventionCard;
}

export interface Lesson {
  readonly id: string;
  readonly title: string;
  readonly blurb: string;
  readonly dealer: keyof Players;
  /** The setting that it practises, and the values that will do. A card with none of them gets the first. */
  readonly setting?: readonly [SettingKey, ...ConventionCard[SettingKey][]];
  /** The base that it belongs to, if only one. */
  readonly base?: BaseSystem;
  /** Suit lengths to deal first, where shuffling alone would too seldom meet the terms. */
  lengths?(sides: Sides): readonly string[];
  /** All must hold. The rarest comes first, since a hand is dealt only when it is looked at. */
  terms(sides: Sides): readonly string[];
}
