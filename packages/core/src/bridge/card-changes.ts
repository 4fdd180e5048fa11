import type { CardSetting, SettingChoice, SettingKey } from "./card-settings/setting.ts";
import { CARD_SETTINGS } from "./card-settings/table.ts";
import type { Carding } from "./carding.ts";
import { type BaseSystem, type ConventionCard, STANDARD_CARDS } from "./convention-card.ts";
import type { MatchConditions } from "./match/options.ts";
import type { BySide } from "./seat.ts";

export const LONGEST_CARD_NAME = 60;

export const USUAL_CARDS: BySide<ConventionCard> = {
  NS: STANDARD_CARDS.sayc,
  EW: STANDARD_CARDS.sayc,
};

export const cardsOf = ({
  conventionCards,
}: Pick<MatchConditions, "conventionCards">): BySide<ConventionCard> =>
  conventionCards ?? USUAL_CARDS;

const textOf = (value: unknown): string => JSON.stringify(value, ["min", "max"]);

/** As in a file, a setting that a program's own card leaves out is as the base has it. */
const valueIn = <Key extends SettingKey>(card: ConventionCard, key: Key): ConventionCard[Key] =>
  card[key] ?? STANDARD_CARDS[card.base][key];

/** A card's leads and signals alone. */
export const cardingOf = (card: ConventionCard): Carding => ({
  lengthLeads: valueIn(card, "lengthLeads"),
  smallLeads: valueIn(card, "smallLeads"),
  aceKingLead: valueIn(card, "aceKingLead"),
  attitude: valueIn(card, "attitude"),
  count: valueIn(card, "count"),
  suitPreference: valueIn(card, "suitPreference"),
  discards: valueIn(card, "discards"),
});

/** The choice that has this value, if the setting allows it. */
export function choiceWith({ choices }: CardSetting, value: unknown): SettingChoice | undefined {
  const text = typeof value === "object" && textOf(value);
  return choices.find((choice) => (text ? textOf(choice.value) === text : choice.value === value));
}

export function choiceIn(card: ConventionCard, setting: CardSetting): SettingChoice {
  const choice = choiceWith(setting, valueIn(card, setting.key));
  if (!choice)
    throw new Error(`A card cannot have ${textOf(card[setting.key])} for ${setting.key}`);
  return choice;
}

export const isPlayed = (card: ConventionCard, setting: CardSetting): boolean =>
  choiceIn(card, setting).says !== null;

/** The settings in which a card differs from its base's. */
export const changesIn = (card: ConventionCard): CardSetting[] =>
  CARD_SETTINGS.filter(
    (setting) => choiceIn(card, setting) !== choiceIn(STANDARD_CARDS[card.base], setting),
  );

/** The same for any two cards that bid and defend alike, whatever they are called. */
export const agreementsOf = (card: ConventionCard): string =>
  textOf([card.base, ...CARD_SETTINGS.map(({ key }) => valueIn(card, key))]);

export const isSameCard = (one: ConventionCard, other: ConventionCard): boolean =>
  one.name === other.name && agreementsOf(one) === agreementsOf(other);

export const needsOf = ({ needs = [] }: CardSetting): CardSetting[] =>
  CARD_SETTINGS.filter(({ key }) => needs.includes(key));

/** What a setting needs that the base cannot give it, such as "five-card majors". */
export const lackOfBase = (base: BaseSystem, { needsOfBase }: CardSetting): string | null =>
  needsOfBase && !needsOfBase.bases.includes(base) ? needsOfBase.what : null;

/** The names of all that a setting needs and a card lacks. */
export const lacksOf = (card: ConventionCard, setting: CardSetting): string[] => [
  ...[lackOfBase(card.base, setting)].filter((lack) => lack !== null),
  ...needsOf(setting).flatMap((need) => (isPlayed(card, need) ? [] : need.label)),
];

/** The settings that a card plays without what they need. */
export const contradictionsIn = (card: ConventionCard): CardSetting[] =>
  CARD_SETTINGS.filter((setting) => isPlayed(card, setting) && lacksOf(card, setting).length > 0);

/** It changes nothing else, and so may leave a contradiction. */
export const withValue = (
  card: ConventionCard,
  { key }: CardSetting,
  { value }: SettingChoice,
): ConventionCard => ({ ...card, [key]: value });

const switched = (
  card: ConventionCard,
  switches: readonly CardSetting[],
  isOn: boolean,
): ConventionCard => ({ ...card, ...Object.fromEntries(switches.map(({ key }) => [key, isOn])) });

export const withoutContradictions = (card: ConventionCard): ConventionCard =>
  switched(card, contradictionsIn(card), false);

/** Turning a convention on turns on what it needs, and turning it off turns off what needs it. */
export function withChoice(
  card: ConventionCard,
  setting: CardSetting,
  choice: SettingChoice,
): ConventionCard {
  const needs = choice.says === null ? [] : needsOf(setting);
  const ready = switched(card, needs, true);
  return withoutContradictions(withValue(ready, setting, choice));
}

export const hasOwnName = ({ name, base }: ConventionCard): boolean =>
  name !== STANDARD_CARDS[base].name;

/** The same changes, and any name of its own, on another base. */
export function withBase(card: ConventionCard, base: BaseSystem): ConventionCard {
  const start = { ...STANDARD_CARDS[base], ...(hasOwnName(card) && { name: card.name }) };
  return changesIn(card).reduce(
    (soFar, setting) => withChoice(soFar, setting, choiceIn(card, setting)),
    start,
  );
}
