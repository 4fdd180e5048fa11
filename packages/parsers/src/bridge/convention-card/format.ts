import { BASE_SYSTEMS, type ConventionCard } from "@parlor/core/bridge";
import {
  CARD_SETTINGS,
  type CardSetting,
  changesIn,
  choiceIn,
  hasOwnName,
  SETTING_GROUPS,
} from "@parlor/core/bridge/internal";
import { listed } from "@parlor/core/internal";
import { valuesOf } from "./settings.ts";

/** How much of a card is written. */
export interface CardFileOptions {
  /** Every setting with a comment, for someone to edit, in place of only what differs from the base. */
  readonly isAnnotated?: boolean;
}

const lineOf = (card: ConventionCard, setting: CardSetting): string =>
  `${setting.key}: ${choiceIn(card, setting).word}`;

function commentsOn(setting: CardSetting): string[] {
  const { says, choices, takes, needs = [], needsOfBase } = setting;
  const wanted = [...needs, ...(needsOfBase ? [needsOfBase.what] : [])];
  if (typeof choices[0].value === "boolean")
    return [wanted.length > 0 ? `${says} Needs ${listed(wanted)}.` : says];
  if (takes) return [says, `It takes ${valuesOf(setting)}.`];
  return [says, ...choices.map((choice) => `  ${choice.word}: ${choice.says ?? "No convention."}`)];
}

const annotated = (card: ConventionCard): string[] =>
  SETTING_GROUPS.flatMap((title) => [
    "",
    `# --- ${title} ---`,
    ...CARD_SETTINGS.filter(({ group }) => group === title).flatMap((setting) => [
      "",
      ...commentsOn(setting).map((comment) => `# ${comment}`),
      lineOf(card, setting),
    ]),
  ]);

/** A card as the YAML that `parseConventionCard` reads. */
export function formatConventionCard(
  card: ConventionCard,
  { isAnnotated = false }: CardFileOptions = {},
): string {
  const name = hasOwnName(card) ? [`name: ${JSON.stringify(card.name)}`] : [];
  const base = `base: ${card.base}`;
  const lines = isAnnotated
    ? [
        "# A convention card for Parlor. Play it with: parlor bridge --system FILE",
        "# A convention is true or false. Any line that you delete is as the base has it.",
        "",
        name[0] ?? "# name: Our card",
        "",
        `# The system to start from: ${listed(BASE_SYSTEMS, "or")}.`,
        base,
        ...annotated(card),
      ]
    : [...name, base, ...changesIn(card).map((setting) => lineOf(card, setting))];
  return `${lines.join("\n")}\n`;
}
