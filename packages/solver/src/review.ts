import { err, ok } from "@parlor/core";
import {
  type Card,
  cardsPlayed,
  type Mistake,
  nextToPlay,
  type Play,
  playCard,
} from "@parlor/core/bridge";
import { chooserOf, SEAT_NAMES } from "@parlor/core/bridge/internal";
import type { Answer } from "./position.ts";
import type { CardValue } from "./values.ts";

/** A board's play against double dummy. A mistake is a card that cost its own side a trick. */
export interface PlayReview {
  /** Declarer's double-dummy total before the first card, and after each. */
  readonly values: readonly number[];
  readonly mistakes: readonly Mistake[];
}

/** The play at its start, and after each card. */
export function playsOf(start: Play, cards: readonly Card[]): Answer<Play[]> {
  const plays = [start];
  let play = start;
  for (const [number, card] of cards.entries()) {
    const next = playCard(play, card);
    if (!next.ok) {
      const player = SEAT_NAMES[nextToPlay(play.trick)];
      const causes = {
        playOver: "the play is over",
        notHeld: `${player} does not hold it`,
        mustFollow: `${player} must follow suit`,
      };
      return err({
        kind: "illegalCard",
        reason: `card ${number + 1}, ${card}, cannot be played: ${causes[next.error.kind]}`,
      });
    }
    play = next.value;
    plays.push(play);
  }
  return ok(plays);
}

/** `choices` are the values of all the cards that could have been played `before` this one. */
export function mistakeAt(before: Play, card: Card, choices: readonly CardValue[]): Mistake {
  const best = Math.max(...choices.map(({ tricks }) => tricks));
  const taken = choices.find((choice) => choice.card === card)?.tricks ?? best;
  return {
    index: cardsPlayed(before).length,
    trick: before.tricks.length + 1,
    card,
    seat: nextToPlay(before.trick),
    player: chooserOf(before),
    cost: best - taken,
    better: choices.filter(({ tricks }) => tricks === best).map((choice) => choice.card),
  };
}
