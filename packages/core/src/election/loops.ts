import {
  type Dice,
  type Ending,
  type Flow,
  type FlowState,
  flowGame,
  type Game,
  resumePoint,
} from "../engine/index.ts";
import { chooseActions } from "./actions.ts";
import { SEATS } from "./candidate.ts";
import { discardHand, eventsFor, openRace, refillHand, viewOf } from "./race.ts";
import { chooseCandidates, results, setTurnsLeft, spreadNews } from "./steps.ts";
import type { Election, ElectionOptions, LoopName, Race } from "./types.ts";

/** A whole election, as a flow that passes the race from step to step. See `resumePoint` for `from`. */
export type Loop = (
  options: ElectionOptions,
  dice: Dice,
  from?: Race,
) => Flow<Election, Ending<Election>>;

export const USUAL_TURNS: Readonly<Record<LoopName, number>> = { quick: 8, campaign: 5 };
const HAND_LIMITS: Readonly<Record<LoopName, number>> = { quick: 4, campaign: 5 };
export const CARDS_A_TURN: Readonly<Record<LoopName, number>> = { quick: 1, campaign: 3 };

/** A fresh hand each turn, of which one card is played. */
const quick: Loop = function* (options, dice, from) {
  let race = from ?? (yield* chooseCandidates(openRace(options, dice)));
  for (let left = race.turnsLeft; left > 0; left--) {
    race = yield* setTurnsLeft(race, left);
    yield* resumePoint<Election>(race, dice);
    for (const seat of SEATS) {
      race = refillHand(race, seat, HAND_LIMITS.quick, dice);
      race = yield* chooseActions(race, seat, CARDS_A_TURN.quick, dice);
      race = discardHand(race, seat);
    }
    race = yield* spreadNews(race);
  }
  return yield* results(race);
};

/** Several cards a turn. The rest are kept, and the hand is filled up again. */
const campaign: Loop = function* (options, dice, from) {
  let race = from ?? (yield* chooseCandidates(openRace(options, dice)));
  for (let left = race.turnsLeft; left > 0; left--) {
    race = yield* setTurnsLeft(race, left);
    yield* resumePoint<Election>(race, dice);
    for (const seat of SEATS) {
      race = refillHand(race, seat, HAND_LIMITS.campaign, dice);
      race = yield* chooseActions(race, seat, CARDS_A_TURN.campaign, dice);
    }
    race = yield* spreadNews(race);
  }
  return yield* results(race);
};

const LOOPS: Readonly<Record<LoopName, Loop>> = { quick, campaign };

/** Makes a game of any loop over the election's steps. */
export const electionWith = (loop: Loop): Game<Election, FlowState<Election>> =>
  flowGame<Election>({
    id: "election",
    rulesVersion: 1,
    flow: loop,
    view: viewOf,
    spectatorView: (race) => viewOf(race, null),
    eventsFor,
  });

/** The rules of Hair to the Chief. The option `rules` picks the quick game or the campaign. */
export const election: Game<Election, FlowState<Election>> = electionWith((options, dice, from) =>
  LOOPS[options.rules](options, dice, from),
);
