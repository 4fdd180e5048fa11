import "./trick.css";
import { type Seat, seatAfter, type Trick } from "@parlor/core/bridge";
import { SEAT_NAMES, seatsFrom } from "@parlor/games/bridge/frontend";
import type { VNode } from "preact";
import { CardFace, speakCard } from "./card.tsx";

const PLACES = ["bottom", "left", "top", "right"] as const;
export type Place = (typeof PLACES)[number];

/** Where a seat is drawn, for someone who sits at the bottom. */
export const placeOf = (seat: Seat, bottom: Seat): Place =>
  PLACES[seatsFrom(bottom).indexOf(seat)] ?? "bottom";

export interface TrickProps {
  readonly trick: Trick;
  readonly bottom?: Seat;
  /** Whose card to pick out. */
  readonly winner?: Seat | null;
  readonly label?: string;
}

/** Up to four cards of `--card-width`, each in front of its player. */
export const TrickOfCards = ({ trick, bottom = "S", winner, label }: TrickProps): VNode => (
  // biome-ignore lint/a11y/useSemanticElements: a trick is no part of a form
  <div class="card-trick" role="group" aria-label={label ?? "Trick"}>
    {trick.cards.map((card, at) => {
      const seat = seatAfter(trick.leader, at);
      return (
        <span
          key={card}
          class={`trick-card at-${placeOf(seat, bottom)} ${seat === winner ? "winning" : ""}`}
          data-card={card}
          role="img"
          aria-label={`${SEAT_NAMES[seat]}: ${speakCard(card)}`}
        >
          <CardFace card={card} />
        </span>
      );
    })}
  </div>
);
