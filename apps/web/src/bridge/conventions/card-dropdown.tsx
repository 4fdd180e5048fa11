import { type BySide, type ConventionCard, STANDARD_CARDS } from "@parlor/core/bridge";
import { isSameCard, nameCard, otherSide, SIDE_NAMES, SIDES } from "@parlor/games/bridge/frontend";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Dropdown } from "../dropdown.tsx";
import { readOwnCard } from "./stored-cards.ts";

interface CardDropdownProps {
  readonly label: string;
  readonly value: ConventionCard;
  /** A card to offer besides, such as the other side's. */
  readonly also: ConventionCard;
  onChoose(card: ConventionCard): void;
}

/** The standard cards, this browser's own, and any other that was in use when it appeared. */
export function CardDropdown({ label, value, also, onChoose }: CardDropdownProps): VNode {
  const [own] = useState(readOwnCard);
  const [first] = useState([value, also]);
  const cards = [...Object.values(STANDARD_CARDS), ...(own ? [own] : []), ...first, value].filter(
    (card, at, all) => all.findIndex((other) => isSameCard(card, other)) === at,
  );
  const show = (at: number, card = cards[at] ?? value): string =>
    card === own ? `My card: ${nameCard(card)}` : nameCard(card);
  return (
    <Dropdown
      label={label}
      among={[...cards.keys()]}
      value={cards.findIndex((card) => isSameCard(card, value))}
      show={show}
      onChoose={(at) => onChoose(cards[at] ?? value)}
    />
  );
}

interface SideCardsProps {
  readonly cards: BySide<ConventionCard>;
  onChoose(cards: BySide<ConventionCard>): void;
}

export const SideCards = ({ cards, onChoose }: SideCardsProps): VNode => (
  <>
    {SIDES.map((side) => (
      <CardDropdown
        key={side}
        label={`${SIDE_NAMES[side]}'s card`}
        value={cards[side]}
        also={cards[otherSide(side)]}
        onChoose={(card) => onChoose({ ...cards, [side]: card })}
      />
    ))}
  </>
);
