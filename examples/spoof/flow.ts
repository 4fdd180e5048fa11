import {
  ask,
  type Dice,
  type Ending,
  type Flow,
  type FlowState,
  flowGame,
  type Game,
  tell,
} from "parlor/core";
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

const takeGuess = (round: Round): Flow<Spoof, number> =>
  ask<Spoof, number>({
    prompt: promptIn(round),
    snapshot: round,
    accept: (move) => checkGuess(round, move.guess),
  });

function* playRound(dealt: Round): Flow<Spoof, Round> {
  const round = { ...dealt, called: yield* takeGuess(dealt) };
  const reply = yield* takeGuess(round);
  yield* tell<Spoof>({ kind: "revealed", coins: round.coins });
  return { ...round, score: scoreAfter(round, reply) };
}

function* match({ rounds }: Spoof["options"], dice: Dice): Flow<Spoof, Ending<Spoof>> {
  let round = yield* playRound(deal(dice, 1, NO_SCORE));
  while (round.number < rounds) {
    round = yield* playRound(deal(dice, round.number + 1, round.score));
  }
  return { outcome: outcomeOf(round.score), snapshot: round };
}

export const spoofFlow: Game<Spoof, FlowState<Spoof>> = flowGame<Spoof>({
  id: "spoof",
  rulesVersion: 1,
  flow: match,
  view: viewOf,
});
