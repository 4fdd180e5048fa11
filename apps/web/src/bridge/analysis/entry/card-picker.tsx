import { type Card, type Deal, PACK, rankOf, type Seat, suitOf } from "@parlor/core/bridge";
import { holderOf, SEAT_NAMES } from "@parlor/games/bridge/frontend";
import type { TargetedKeyboardEvent, VNode } from "preact";
import { useState } from "preact/hooks";
import { showRank, speakCard } from "../../parts/card.tsx";
import { SuitMark } from "../../parts/suit.tsx";

const MOVES: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -13,
  ArrowDown: 13,
};

interface CardPickerProps {
  readonly hands: Deal;
  /** The hand that is being filled. */
  readonly seat: Seat;
  onTap(card: Card): void;
}

/** All 52 cards, each marked with its holder. It is one stop for Tab, and the arrows move within it. */
export function CardPicker({ hands, seat, onTap }: CardPickerProps): VNode {
  const [focused, setFocused] = useState(0);

  function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>, place: number): void {
    const move = MOVES[event.key];
    if (!move) return;
    event.preventDefault();
    event.currentTarget.parentElement?.querySelectorAll("button")[place + move]?.focus();
  }

  return (
    <fieldset class="study-pack" aria-label="The pack">
      {PACK.map((card, place) => {
        const holder = holderOf(hands, card);
        return (
          <button
            key={card}
            type="button"
            data-seat={holder ?? undefined}
            aria-pressed={holder === seat}
            tabIndex={place === focused ? 0 : -1}
            onFocus={() => setFocused(place)}
            onKeyDown={(event) => onKeyDown(event, place)}
            onClick={() => onTap(card)}
          >
            <span aria-hidden="true">
              <SuitMark suit={suitOf(card)} />
              {showRank(rankOf(card))}
            </span>
            <small aria-hidden="true">{holder}</small>
            <span class="unseen">
              {speakCard(card) + (holder ? `, ${SEAT_NAMES[holder]}'s` : "")}
            </span>
          </button>
        );
      })}
    </fieldset>
  );
}
