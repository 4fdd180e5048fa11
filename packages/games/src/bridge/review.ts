import { ok } from "@parlor/core";
import {
  type Card,
  type Mistake,
  nextToPlay,
  type Play,
  playCard,
  rightOf,
  sideOf,
} from "@parlor/core/bridge";
import { chooserOf, tricksLeft } from "@parlor/core/bridge/internal";
import {
  type Answer,
  type CardValue,
  type PooledSolver,
  positionOf,
  type Solver,
} from "@parlor/solver";

/** A board's play against double dummy. A mistake is a card that cost its own side a trick. */
export interface PlayReview {
  /** Declarer's double-dummy total before the lead, and after each card. */
  readonly values: readonly number[];
  readonly mistakes: readonly Mistake[];
}

/** A card, and the play as it stood when the card was chosen. */
export interface Turn {
  readonly index: number;
  readonly card: Card;
  readonly before: Play;
}

/** The turns up to the first card that is unknown or cannot be played. */
export function legalTurns(start: Play, cards: readonly (Card | null)[]): Turn[] {
  const turns: Turn[] = [];
  let before = start;
  for (const [index, card] of cards.entries()) {
    const after = card && playCard(before, card);
    if (!card || !after?.ok) break;
    turns.push({ index, card, before });
    before = after.value;
  }
  return turns;
}

/** Only these turns need their cards valued, which is slower than the trace that finds them. */
export const costlyTurns = (turns: readonly Turn[], values: readonly number[]): Turn[] =>
  turns.filter(({ index }) => values[index] !== values[index + 1]);

export function mistakeAt({ index, card, before }: Turn, choices: readonly CardValue[]): Mistake {
  const best = Math.max(...choices.map(({ tricks }) => tricks));
  const taken = choices.find((choice) => choice.card === card)?.tricks ?? best;
  return {
    index,
    trick: before.tricks.length + 1,
    card,
    seat: nextToPlay(before.trick),
    player: chooserOf(before),
    cost: best - taken,
    better: choices.filter(({ tricks }) => tricks === best).map((choice) => choice.card),
  };
}

/** Reviews the cards played from the first lead, which in an ending may be anyone's. */
export async function reviewPlay(
  solver: Solver | PooledSolver,
  start: Play,
  cards: readonly Card[],
): Promise<Answer<PlayReview>> {
  const { strain, declarer } = start.contract;
  // A trace counts the tricks of the side that does not lead.
  const last = rightOf(start.trick.leader);
  const trace = await solver.trace(start.hands, { strain, declarer: last }, cards);
  if (!trace.ok) return trace;
  const values = trace.value.map((tricks) =>
    sideOf(last) === sideOf(declarer) ? tricks : tricksLeft(start) - tricks,
  );

  const mistakes: Mistake[] = [];
  for (const turn of costlyTurns(legalTurns(start, cards), values)) {
    const choices = await solver.cardValues(positionOf(turn.before));
    if (!choices.ok) return choices;
    mistakes.push(mistakeAt(turn, choices.value));
  }
  return ok({ values, mistakes });
}
