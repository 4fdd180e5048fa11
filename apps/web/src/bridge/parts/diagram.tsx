import "./diagram.css";
import {
  type Card,
  cardsIn,
  type Hand,
  highCardPoints,
  type PartialDeal,
  rankOf,
  SEATS,
  SUITS,
  sortCards,
} from "@parlor/core/bridge";
import { SEAT_NAMES } from "@parlor/games/bridge/frontend";
import type { ComponentChildren, VNode } from "preact";
import { showRank } from "./card.tsx";
import { SuitMark } from "./suit.tsx";

interface HandDiagramProps {
  /** `null` if it is not known. */
  readonly hand: Hand | null;
  /** Shown above it, with its points. */
  readonly name: string;
  readonly marked?: readonly Card[];
}

/** A hand as a newspaper prints it. */
const HandDiagram = ({ hand, name, marked = [] }: HandDiagramProps): VNode => (
  <div class="hand-diagram">
    <p class="hand-diagram-name">
      <b>{name}</b> {hand && <span>{highCardPoints(hand)} HCP</span>}
    </p>
    {SUITS.map((suit) => {
      const cards = cardsIn(sortCards(hand ?? []), suit);
      return (
        <p key={suit} class="holding">
          <SuitMark suit={suit} />
          <span>
            {cards.map((card) => {
              const Tag = marked.includes(card) ? "mark" : "span";
              return <Tag key={card}>{showRank(rankOf(card))} </Tag>;
            })}
            {cards.length === 0 && (hand ? "–" : "?")}
          </span>
        </p>
      );
    })}
  </div>
);

interface DealDiagramProps {
  readonly deal: PartialDeal;
  readonly marked?: readonly Card[];
  /** Goes in the middle. */
  readonly children?: ComponentChildren;
}

/** Four hands, with North at the top. */
export const DealDiagram = ({ deal, marked = [], children }: DealDiagramProps): VNode => (
  <div class="deal-diagram">
    {SEATS.map((seat) => (
      <div key={seat} style={{ gridArea: seat }}>
        <HandDiagram hand={deal[seat]} name={SEAT_NAMES[seat]} marked={marked} />
      </div>
    ))}
    <div class="deal-diagram-middle">{children}</div>
  </div>
);
