import { err, ok } from "@parlor/core";
import {
  BASE_SYSTEMS,
  type BaseSystem,
  type ConventionCard,
  STANDARD_CARDS,
} from "@parlor/core/bridge";
import {
  CARD_SETTINGS,
  type CardSetting,
  contradictionsIn,
  isPlayed,
  LONGEST_CARD_NAME,
  lackOfBase,
  needsOf,
  type SettingChoice,
  withoutContradictions,
  withValue,
} from "@parlor/core/bridge/internal";
import { listed } from "@parlor/core/internal";
import { type Parsed, type Place, type Problem, quote, START } from "../../problem.ts";
import { suggest, tidy } from "../../words.ts";

/** A setting as it was written, in a file or a link. */
export interface WrittenSetting {
  readonly key: string;
  readonly value: string;
  readonly keyPlace: Place;
  readonly valuePlace: Place;
}

export const NOT_A_CARD =
  'this is not a convention card, which has lines such as "base: sayc" and "stayman: false"';

/** One line, with no codes that a terminal would obey. */
export const CARD_NAME: RegExp = new RegExp(
  `^[^\\p{Cc}\\p{Zl}\\p{Zp}\\p{Bidi_Control}]{1,${LONGEST_CARD_NAME}}$`,
  "u",
);

export const problemAt = (
  place: Place,
  found: string,
  expected: string,
  message: string,
): Problem => ({ ...place, found, expected, message });

/** Case, spaces and punctuation make no difference. */
const plainly = (text: string): string =>
  tidy(text)
    .replace(/[^\p{L}\p{N}]/gu, "")
    .replace("defense", "defence");

const KEYS: ReadonlyMap<string, string> = new Map([
  ["name", "name"],
  ["base", "base"],
  ["system", "base"],
  ["1nt", "notrump"],
  ["leads", "lengthLeads"],
  ["openingleads", "lengthLeads"],
  ["aceking", "aceKingLead"],
  ["discard", "discards"],
  ...CARD_SETTINGS.flatMap(({ key, label }) =>
    [key, label].map((word) => [plainly(word), key] as const),
  ),
]);

const BASES: ReadonlyMap<string, BaseSystem> = new Map([
  ["2over1", "2/1"],
  ["standardamerican", "sayc"],
  ...BASE_SYSTEMS.flatMap((base) =>
    [base, STANDARD_CARDS[base].name].map((word) => [plainly(word), base] as const),
  ),
]);

const YES = ["true", "yes", "y", "on"];
const NO = ["false", "no", "n", "off", "none"];

/** `sayc`, `2/1` or `acol`, however it is typed. */
export const baseCalled = (text: string): BaseSystem | null => BASES.get(plainly(text)) ?? null;

/** The values of a setting, as a phrase. */
export const valuesOf = ({ takes, choices }: CardSetting): string =>
  takes ??
  listed(
    choices.map(({ word }) => word),
    "or",
  );

function choiceCalled({ choices }: CardSetting, text: string): SettingChoice | undefined {
  const [, min, max] =
    /^(\d+) ?(?:[\p{Pd}−]+|to|\.\.) ?(\d+)(?: ?(?:hcp|points))?$/u.exec(tidy(text)) ?? [];
  if (min) return choices.find(({ word }) => word === `${min}-${max}`);
  const typed = plainly(text).replace(/^0314$/, "3014");
  if (YES.includes(typed)) return choices.find(({ value }) => value === true);
  if (NO.includes(typed)) return choices.find(({ says }) => says === null);
  return choices.find(({ word, name, aliases = [] }) =>
    [word, name, ...aliases].some((spelling) => plainly(spelling) === typed),
  );
}

function nearestKey(written: string): string | undefined {
  const typed = plainly(written);
  const names = [...KEYS.keys()];
  const isWithin = (name: string): boolean => typed.length > 3 && name.includes(typed);
  return KEYS.get(suggest(typed, names) ?? names.find(isWithin) ?? "");
}

/** What people call several settings at once. */
const CARDING_WORDS = ["carding", "signals", "udca"];
const UDCA = 'for UDCA, write "count: upside-down" and "attitude: upside-down"';

function adviceOnKey({ key, value }: WrittenSetting): string {
  if ([key, value].map(plainly).includes("udca")) return UDCA;
  if (CARDING_WORDS.includes(plainly(key)))
    return "each signal has its own: attitude, count, suitPreference and discards";
  const meant = nearestKey(key);
  return meant ? `did you mean "${meant}"?` : `a card has ${listed([...new Set(KEYS.values())])}`;
}

function unknownKey(written: WrittenSetting): Problem {
  const { key, keyPlace } = written;
  return problemAt(
    keyPlace,
    key,
    "a setting",
    `there is no setting called ${quote(key)}; ${adviceOnKey(written)}`,
  );
}

function badValue(key: string, { value, valuePlace }: WrittenSetting, allowed: string): Problem {
  const found = value === "" ? "but has no value" : `not ${quote(value)}`;
  const advice = plainly(value) === "udca" ? `; ${UDCA}` : "";
  return problemAt(valuePlace, value, allowed, `${key} takes ${allowed}, ${found}${advice}`);
}

function byKey(written: readonly WrittenSetting[]): Parsed<Map<string, WrittenSetting>> {
  if (!written.some(({ key }) => nearestKey(key) || CARDING_WORDS.includes(plainly(key))))
    return err(
      problemAt(written[0]?.keyPlace ?? START, written[0]?.key ?? "", "a card", NOT_A_CARD),
    );
  const settings = new Map<string, WrittenSetting>();
  for (const one of written) {
    const key = KEYS.get(plainly(one.key));
    if (!key) return err(unknownKey(one));
    const earlier = settings.get(key)?.keyPlace.line;
    if (earlier) {
      const where = earlier === one.keyPlace.line ? "" : `, here and at line ${earlier}`;
      return err(
        problemAt(one.keyPlace, one.key, "each setting once", `${key} is set twice${where}`),
      );
    }
    settings.set(key, one);
  }
  return ok(settings);
}

/** The base's card, under the name that was given. */
function startOf(settings: ReadonlyMap<string, WrittenSetting>): Parsed<ConventionCard> {
  const [based, named] = [settings.get("base"), settings.get("name")];
  const base = based && baseCalled(based.value);
  if (based && !base) return err(badValue("base", based, listed(BASE_SYSTEMS, "or")));
  const standard = STANDARD_CARDS[base ?? "sayc"];
  const name = named?.value.replace(/\s+/g, " ").trim() || standard.name;
  if (named && !CARD_NAME.test(name))
    return err(badValue("name", named, `plain text of up to ${LONGEST_CARD_NAME} characters`));
  return ok({ ...standard, name });
}

/** Why a card cannot play one of its conventions, as a clause. */
export function explainContradiction(card: ConventionCard, setting: CardSetting): string {
  const ofBase = lackOfBase(card.base, setting);
  if (ofBase) return `${setting.key} needs ${ofBase}, which ${card.base} does not have`;
  const missing = needsOf(setting).flatMap((need) => (isPlayed(card, need) ? [] : need.key));
  return `${setting.key} needs ${listed(missing)}, which this card turns off`;
}

/** A base's convention goes when what it needs is turned off. Only one that was asked for is refused. */
export function cardFrom(written: readonly WrittenSetting[]): Parsed<ConventionCard> {
  const settings = byKey(written);
  if (!settings.ok) return settings;
  const start = startOf(settings.value);
  if (!start.ok) return start;
  let card = start.value;
  for (const [key, one] of settings.value) {
    const setting = CARD_SETTINGS.find((known) => known.key === key);
    if (!setting) continue;
    const choice = choiceCalled(setting, one.value);
    if (!choice) return err(badValue(key, one, valuesOf(setting)));
    card = withValue(card, setting, choice);
  }
  for (const setting of contradictionsIn(card)) {
    const asked = settings.value.get(setting.key);
    if (asked)
      return err(
        problemAt(
          asked.keyPlace,
          asked.key,
          "settings that agree",
          explainContradiction(card, setting),
        ),
      );
  }
  return ok(withoutContradictions(card));
}
