import { rankOf, seatAfter, suitOf, type Trick } from "@parlor/core/bridge";
import { afterCard, describeMistake, SEAT_NAMES } from "@parlor/games/bridge/frontend";
import type { PlayReview } from "@parlor/solver";
import type { VNode } from "preact";
import { keepFocus } from "../../../ui/input.ts";
import { walkButtons } from "../../parts/arrows.ts";
import { showRank, speakCard } from "../../parts/card.tsx";
import { SuitMark, SuitText } from "../../parts/suit.tsx";
import type { BoardProps } from "./props.ts";

interface PlayPanelProps extends BoardProps {
  readonly review: PlayReview | null;
  onStep(step: number): void;
}

/** The line trick by trick. A card leads to the moment when it was chosen. */
export function PlayPanel({
  study,
  cursor,
  position,
  review,
  onStep,
}: PlayPanelProps): VNode | null {
  const { opening, line, cardsMade, shared } = position;
  if (!opening || line.length === 0) return null;
  const end = line.reduce(afterCard, opening);
  const tricks = [...end.tricks, end.trick].filter(({ cards }) => cards.length > 0);
  const stepTo = (index: number): void => onStep(study.calls.length + index);

  function row({ leader, cards }: Trick, number: number): VNode {
    const buttons = cards.map((card, turn) => {
      const index = number * 4 + turn;
      const cost = review?.mistakes.find((mistake) => mistake.index === index)?.cost;
      const name = `${SEAT_NAMES[seatAfter(leader, turn)]}'s ${speakCard(card)}`;
      return (
        <button
          key={card}
          type="button"
          class={`${cost ? "costly" : ""} ${index >= shared ? "tried" : ""}`}
          aria-current={position.play !== null && index === cardsMade}
          tabIndex={index === Math.min(cardsMade, line.length - 1) ? 0 : -1}
          onMouseDown={keepFocus}
          onClick={() => stepTo(index)}
        >
          <span aria-hidden="true">
            <SuitMark suit={suitOf(card)} />
            {showRank(rankOf(card))}
            {cost && <small> −{cost}</small>}
          </span>
          <span class="unseen">{`Trick ${number + 1}: ${name}${cost ? `, cost ${cost}` : ""}`}</span>
        </button>
      );
    });
    return (
      <li key={number}>
        <span class="soft">{number + 1}</span>
        <span class="soft">{SEAT_NAMES[leader]}</span>
        {buttons}
      </li>
    );
  }

  return (
    <section class="panel stack">
      <h3>{cursor.trial ? "Your line" : "Play"}</h3>
      {review?.mistakes.length === 0 && <p class="soft">No card cost a trick.</p>}
      {review && review.mistakes.length > 0 && (
        <ul class="study-mistakes" aria-label="Costly cards">
          {review.mistakes.map((mistake) => (
            <li key={mistake.index}>
              <button type="button" onClick={() => stepTo(mistake.index)}>
                <SuitText text={describeMistake(mistake)} />
              </button>
            </li>
          ))}
        </ul>
      )}
      <ol class="study-tricks" aria-label="Tricks" onKeyDown={walkButtons}>
        {tricks.map(row)}
      </ol>
    </section>
  );
}
