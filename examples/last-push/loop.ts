// A new loop over the steps of Hair to the Chief: one card a week from a hand that is kept, and in
// the last week, as much of the hand as a candidate likes.
import type { Game } from "parlor/core";
import {
  chooseActions,
  chooseCandidates,
  type Election,
  electionWith,
  type Loop,
  openRace,
  refillHand,
  results,
  SEATS,
  setTurnsLeft,
  spreadNews,
} from "parlor/core/election";

const HAND = 4;

const loop: Loop = function* (options, dice) {
  let race = yield* chooseCandidates(openRace(options, dice));
  for (let left = options.turns; left > 0; left--) {
    race = yield* setTurnsLeft(race, left);
    for (const seat of SEATS) {
      race = refillHand(race, seat, HAND, dice);
      race = yield* chooseActions(race, seat, left === 1 ? HAND : 1, dice);
    }
    race = yield* spreadNews(race);
  }
  return yield* results(race);
};

/** Its own id keeps its saves from being replayed under the usual rules. */
export const lastPush: Game<Election> = { ...electionWith(loop), id: "last-push" };
