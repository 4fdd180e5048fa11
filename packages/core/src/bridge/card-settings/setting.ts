import type { BaseSystem, ConventionCard } from "../convention-card.ts";

export type SettingKey = Exclude<keyof ConventionCard, "name" | "base">;

export const SETTING_GROUPS = [
  "Opening bids",
  "Responses to a suit",
  "Responses to 1NT",
  "Rebids",
  "When they open",
  "When they interfere",
  "Slams",
  "Leads and signals",
] as const;
export type SettingGroup = (typeof SETTING_GROUPS)[number];

/** One of the values that a setting can have. */
export interface SettingChoice {
  readonly value: ConventionCard[SettingKey];
  /** As a file has it. */
  readonly word: string;
  /** What else people write for it. */
  readonly aliases?: readonly string[];
  /** As it goes into a sentence: "a card with weak twos". */
  readonly name: string;
  /** For a learner, in a sentence. `null` where no convention is played. */
  readonly says: string | null;
}

export interface CardSetting {
  readonly key: SettingKey;
  readonly group: SettingGroup;
  /** As it goes into a sentence. */
  readonly label: string;
  /** For a learner, in a sentence. */
  readonly says: string;
  readonly choices: readonly [SettingChoice, ...SettingChoice[]];
  /** The values that it takes, where they are too many to list. */
  readonly takes?: string;
  /** The switches that must be on for it to be played. */
  readonly needs?: readonly SettingKey[];
  /** What it needs of the base system, and the bases that have that. */
  readonly needsOfBase?: { readonly what: string; readonly bases: readonly BaseSystem[] };
}

type SwitchKey = {
  [Key in SettingKey]: ConventionCard[Key] extends boolean ? Key : never;
}[SettingKey];
type WordKey = Exclude<SettingKey, SwitchKey | "notrump">;
export type Ungrouped = Omit<CardSetting, "group">;

export const onOrOff = (
  key: SwitchKey,
  label: string,
  says: string,
  more: Pick<CardSetting, "needs" | "needsOfBase"> = {},
): Ungrouped => ({
  key,
  label,
  says,
  choices: [
    { value: true, word: "true", name: label, says },
    { value: false, word: "false", name: `no ${label}`, says: null },
  ],
  ...more,
});

type Kind<Key extends WordKey> = readonly [
  word: ConventionCard[Key],
  name: string,
  says: string | null,
  ...aliases: string[],
];

export function oneOf<Key extends WordKey>(
  key: Key,
  label: string,
  says: string,
  [first, ...others]: readonly [Kind<Key>, ...Kind<Key>[]],
): Ungrouped {
  const choiceOf = ([word, name, meaning, ...aliases]: Kind<Key>): SettingChoice => ({
    value: word,
    word,
    name,
    says: meaning,
    aliases,
  });
  return { key, label, says, choices: [choiceOf(first), ...others.map(choiceOf)] };
}
