import "./hand.css";
import {
  type Card,
  cardsIn,
  type Hand,
  type Strain,
  type Suit,
  sortCards,
  suitOf,
} from "@parlor/core/bridge";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { walkButtons } from "./arrows.ts";
import { CardFace, speakCard } from "./card.tsx";

export interface Badge {
  /** Two or three characters. */
  readonly text: string;
  readonly tone: "good" | "bad";
  /** What screen readers hear in its place. */
  readonly label: string;
}

export interface HandProps {
  readonly cards: Hand;
  /** Such as `South's hand`. */
  readonly label: string;
  /** One overlapping row, the same with gaps between the suits, or a row to each suit. */
  readonly layout?: "fan" | "suits" | "rows";
  /** Trumps come first. */
  readonly strain?: Strain | null;
  /** If there are any, the other cards are dimmed. */
  readonly playable?: readonly Card[];
  /** Stands out, as a hint does. */
  readonly marked?: Card | null;
  /** A finger's first tap only lifts a card, and a second plays it. */
  readonly isGuarded?: boolean;
  /** A lifted card drops when this changes. */
  readonly turn?: number;
  badgeOf?(card: Card): Badge | null;
  onPlay?(card: Card): void;
}

/** Black and red take turns. */
const ORDERS: Readonly<Record<Strain, readonly Suit[]>> = {
  NT: ["S", "H", "C", "D"],
  S: ["S", "H", "C", "D"],
  H: ["H", "S", "D", "C"],
  D: ["D", "S", "H", "C"],
  C: ["C", "H", "S", "D"],
};

const isRed = (card: Card): boolean => suitOf(card) === "H" || suitOf(card) === "D";

/** With the suit between them gone, two of one colour would read as one. */
const meetsLookalike = (card: Card, next: Card | undefined): boolean =>
  next !== undefined && suitOf(next) !== suitOf(card) && isRed(next) === isRed(card);

/** Cards of `--card-width`, which close up to fit the room that they are given. */
export function HandOfCards(props: HandProps): VNode {
  const { cards, label, layout = "fan", strain, playable = [], marked, isGuarded } = props;
  const [lifted, setLifted] = useState<{ card: Card; among: string } | null>(null);
  const isFinger = useRef(false);
  const among = `${props.turn} ${playable.join()}`;
  const liftedCard = lifted?.among === among ? lifted.card : null;

  const suits = ORDERS[strain ?? "NT"].map((suit) => cardsIn(sortCards(cards), suit));
  const rows = layout === "rows" ? suits : [suits.flat()];
  const tabStop = suits.flat().find((card) => playable.includes(card));

  function choose(card: Card, { detail: clicks }: MouseEvent): void {
    const isLifting = isGuarded && isFinger.current && clicks > 0 && playable.length > 1;
    const isFirstTap = isLifting && liftedCard !== card;
    setLifted(isFirstTap ? { card, among } : null);
    if (!isFirstTap) props.onPlay?.(card);
  }

  function draw(card: Card, at: number, row: readonly Card[]): VNode {
    const badge = props.badgeOf?.(card);
    const name = speakCard(card) + (badge ? `, ${badge.label}` : "");
    const isPlayable = playable.includes(card);
    const face = (
      <>
        <CardFace card={card} />
        {badge && (
          <span class={`card-badge ${badge.tone}`} aria-hidden="true">
            {badge.text}
          </span>
        )}
      </>
    );
    const states = {
      playable: isPlayable,
      dimmed: !isPlayable && playable.length > 0,
      marked: card === marked,
      lifted: card === liftedCard,
      "ends-suit": suits.some((suit) => suit.at(-1) === card),
      parted: meetsLookalike(card, row[at + 1]),
    };
    const classes = Object.entries(states).flatMap(([state, isSo]) => (isSo ? state : []));
    return (
      <span key={card} class={`card-slot ${classes.join(" ")}`} data-card={card}>
        {isPlayable ? (
          <button
            type="button"
            class="held-card"
            data-repeats={card === liftedCard || undefined}
            tabIndex={card === tabStop ? 0 : -1}
            onPointerDown={({ pointerType }) => {
              isFinger.current = pointerType === "touch";
            }}
            onClick={(event) => choose(card, event)}
          >
            {face}
            <span class="unseen">{name}</span>
          </button>
        ) : (
          <span class="held-card" role="img" aria-label={name}>
            {face}
          </span>
        )}
      </span>
    );
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: a hand is no part of a form
    <div class={`card-hand as-${layout}`} role="group" aria-label={label} onKeyDown={walkButtons}>
      {rows.map((row, at) => (
        <div key={at} class="card-row">
          {row.map(draw)}
        </div>
      ))}
    </div>
  );
}
