import type { ConventionCard, MatchView, Side } from "@parlor/core/bridge";
import { cardsOf, isSameCard, otherSide } from "@parlor/core/bridge/internal";
import { type Passage, say } from "../../text/passage.ts";
import { SIDE_NAMES } from "../text/notation.ts";
import { ourSide } from "../text/sides.ts";
import { describeConventionCard } from "./printed-card.ts";

export interface CardAtTable {
  /** Who plays it. */
  readonly whose: string;
  readonly card: ConventionCard;
}

/** The viewer's side's card and then the other's, or the one that both play. */
export function cardsAtTable(view: MatchView): CardAtTable[] {
  const cards = cardsOf(view.conditions);
  if (isSameCard(cards.NS, cards.EW)) return [{ whose: "Both sides", card: cards.NS }];
  const sides: Side[] = [ourSide(view), otherSide(ourSide(view))];
  return sides.map((side) => ({ whose: SIDE_NAMES[side], card: cards[side] }));
}

export const tellCards = (view: MatchView): Passage[] =>
  cardsAtTable(view).flatMap(({ whose, card }) => {
    const { title, sections } = describeConventionCard(card);
    return [
      say(`${whose}: ${title}`, "heading"),
      ...sections.flatMap((section) => [
        say(section.title, "heading"),
        ...section.calls.map(({ auction, meaning }) => say(`${auction}: ${meaning}`)),
        ...section.notes.map(({ label, text }) => say(`${label}: ${text}`)),
      ]),
    ];
  });
