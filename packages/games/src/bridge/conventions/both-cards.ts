import type { ConventionCard, MatchView, Side } from "@parlor/core/bridge";
import { cardsOf, isSameCard, otherSide } from "@parlor/core/bridge/internal";
import { type Passage, say } from "../../text/passage.ts";
import { SIDE_NAMES } from "../text/notation.ts";
import { ourSide } from "../text/sides.ts";
import { cardingAtTable } from "./carding.ts";
import { LEAD_COLUMNS, showHolding } from "./lead-table.ts";
import { type CardSection, describeCarding, describeConventionCard } from "./printed-card.ts";

const BOTH = "Both sides";

export interface CardAtTable {
  /** Who plays it. */
  readonly whose: string;
  readonly card: ConventionCard;
}

/** The viewer's side's card and then the other's, or the one that both play. */
export function cardsAtTable(view: MatchView): CardAtTable[] {
  const cards = cardsOf(view.conditions);
  if (isSameCard(cards.NS, cards.EW)) return [{ whose: BOTH, card: cards.NS }];
  const sides: Side[] = [ourSide(view), otherSide(ourSide(view))];
  return sides.map((side) => ({ whose: SIDE_NAMES[side], card: cards[side] }));
}

/** The same, but one where the two cards differ only in their bidding. */
export function cardsForCarding(view: MatchView): CardAtTable[] {
  const cards = cardsAtTable(view);
  const isShared = cardingAtTable(view).length === 1;
  return isShared ? cards.slice(0, 1).map(({ card }) => ({ whose: BOTH, card })) : cards;
}

const tellSection = ({ title, calls, leads, notes }: CardSection): Passage[] => [
  say(title, "heading"),
  ...calls.map(({ auction, meaning }) => say(`${auction}: ${meaning}`)),
  ...(leads
    ? LEAD_COLUMNS.map(([column, name]) =>
        say(`${name}: ${leads.flatMap((row) => row[column].map(showHolding)).join(", ")}.`),
      )
    : []),
  ...notes.map(({ label, text }) => say(`${label}: ${text}`)),
];

export const tellCards = (view: MatchView): Passage[] =>
  cardsAtTable(view).flatMap(({ whose, card }) => {
    const { title, sections } = describeConventionCard(card);
    return [say(`${whose}: ${title}`, "heading"), ...sections.flatMap(tellSection)];
  });

export const tellCarding = (view: MatchView): Passage[] =>
  cardsForCarding(view).flatMap(({ whose, card }) => {
    const section = describeCarding(card);
    return tellSection({ ...section, title: `${whose}: ${section.title}` });
  });
