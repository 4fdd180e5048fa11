import { err, ok, type Result } from "@parlor/core";
import type { ConventionCard } from "@parlor/core/bridge";
import { cardFrom, changesIn, choiceIn, hasOwnName } from "@parlor/games/bridge/frontend";
import { linkTo } from "../../app/route.ts";

export const CARD_PAGE: string = linkTo("bridge", "card");

const NO_PLACE = { line: 1, column: 1 };

/** The base comes last, so that a link that is cut short cannot pass for another card. */
export function formatCardQuery(card: ConventionCard): string {
  const settings = new URLSearchParams(hasOwnName(card) ? { name: card.name } : {});
  for (const setting of changesIn(card)) settings.append(setting.key, choiceIn(card, setting).word);
  settings.append("base", card.base);
  return String(settings);
}

export const linkToCard = (card: ConventionCard): string => `${CARD_PAGE}/${formatCardQuery(card)}`;

/** A failure is a clause. */
export function parseCardQuery(query: string): Result<ConventionCard, string> {
  const settings = new URLSearchParams(query);
  if (!settings.has("base")) return err("it has been cut short, or is not a link to a card");
  const card = cardFrom(
    [...settings].map(([key, value]) => ({ key, value, keyPlace: NO_PLACE, valuePlace: NO_PLACE })),
  );
  return card.ok ? ok(card.value) : err(card.error.message);
}

/** A mail program may have unescaped the slash of 2/1, and the address is split there. */
export const cardOfLink = (detail: string): Result<ConventionCard, string> =>
  parseCardQuery(location.hash.endsWith("base=2/1") ? `${detail}/1` : detail);
