import type { BySide, ConventionCard } from "@parlor/core/bridge";
import { changesIn, choiceIn, hasOwnName, isSameCard } from "@parlor/core/bridge/internal";
import { counted, listed } from "../../text/passage.ts";
import { SIDE_NAMES } from "../text/notation.ts";

const MOST_CHANGES_NAMED = 2;

/** How a card differs from its base's, such as "no Stayman". */
const nameChanges = (card: ConventionCard): string[] =>
  changesIn(card).map((setting) => choiceIn(card, setting).name);

/** A card that has been changed must not pass for the standard one. */
export function nameCard(card: ConventionCard): string {
  const changes = hasOwnName(card) ? [] : nameChanges(card);
  if (changes.length === 0) return card.name;
  return `${card.name} with ${changes.length > MOST_CHANGES_NAMED ? counted(changes.length, "change") : listed(changes)}`;
}

/** Who plays what, as a clause. */
export const nameCards = ({ NS, EW }: BySide<ConventionCard>): string =>
  isSameCard(NS, EW)
    ? `Both sides play ${nameCard(NS)}`
    : `${SIDE_NAMES.NS} play ${nameCard(NS)}, and ${SIDE_NAMES.EW} play ${nameCard(EW)}`;
