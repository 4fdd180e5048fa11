import { type Chance, type Game, ok, pickUp, seeded } from "parlor/core";
import {
  checkGuess,
  deal,
  NO_SCORE,
  outcomeOf,
  promptIn,
  type Round,
  type Spoof,
  scoreAfter,
  viewOf,
} from "./rules.ts";

export interface Match {
  readonly rounds: number;
  readonly round: Round;
  readonly isOver: boolean;
  readonly chance: Chance;
}

export const spoofReducer: Game<Spoof, Match> = {
  id: "spoof",
  rulesVersion: 1,

  start({ rounds }, seed) {
    const dice = pickUp(seeded(seed));
    const round = deal(dice, 1, NO_SCORE);
    return { state: { rounds, round, isOver: false, chance: dice.putDown() }, events: [] };
  },

  apply(match, move) {
    const { round } = match;
    const guess = checkGuess(round, move.guess);
    if (!guess.ok) return guess;
    if (round.called === null) {
      return ok({ state: { ...match, round: { ...round, called: guess.value } }, events: [] });
    }

    const score = scoreAfter(round, guess.value);
    const isOver = round.number === match.rounds;
    const dice = pickUp(match.chance);
    const next = isOver ? { ...round, score } : deal(dice, round.number + 1, score);
    return ok({
      state: { ...match, round: next, isOver, chance: dice.putDown() },
      events: [{ kind: "revealed", coins: round.coins }],
    });
  },

  prompt: ({ round, isOver }) => (isOver ? null : promptIn(round)),
  view: ({ round }, seat) => viewOf(round, seat),
  outcome: ({ round, isOver }) => (isOver ? outcomeOf(round.score) : null),
};
