import { type ElectionView, STATE_CODES, STATES, type StateCode } from "@parlor/core/election";
import { type Leans, leaderOf, nudged, nudgesOf } from "@parlor/core/election/internal";
import { bestOf, type CardPlay } from "./choice.ts";
import { forecastState } from "./forecast.ts";

/** A state with this many electors is among the dozen biggest. */
const BIG_STATE = 13;
/** One state is the whole reason for a card when it gives this share of the good. */
const MOST_OF_THE_GOOD = 0.6;

const sum = (values: readonly number[]): number =>
  values.reduce((total, value) => total + value, 0);

function aboutOneState(view: ElectionView, play: CardPlay, code: StateCode, after: Leans): string {
  const { name, electors } = STATES[code];
  const isLed = (leans: Leans): boolean => leaderOf(leans[code]) === view.seat;
  const prize = `${name} has ${electors} electors`;
  if (isLed(view.leans))
    return `${prize}, and your rival could take it. This card helps you keep it.`;
  if (!isLed(after)) return `${prize}. This card gets you closer to winning it.`;

  const withoutBonus = nudgesOf(play.card, play.state, view.leans, view.seat);
  if (!isLed(nudged(view.leans, withoutBonus, view.seat))) {
    return `${prize}. This card wins it if you get the quiz right!`;
  }
  const lesson = electors >= BIG_STATE ? "Big states count for more!" : "Every elector helps!";
  return `${prize}, and this card wins it. ${lesson}`;
}

function aboutManyStates(helped: readonly StateCode[], best: StateCode): string {
  const { name, electors } = STATES[best];
  const reach = `This card moves ${helped.length} states your way.`;
  return `${reach} It helps most in ${name}, which has ${electors}.`;
}

/** Tells where a card adds the most to the electors expected on election day. */
export function reasonFor(view: ElectionView, play: CardPlay): string {
  const after = nudged(view.leans, play.nudges, view.seat);
  const goodIn = (code: StateCode): number =>
    forecastState(view, code, after[code]).electors -
    forecastState(view, code, view.leans[code]).electors;

  const helped = STATE_CODES.filter((code) => goodIn(code) > 0);
  if (helped.length === 0) return "No card helps you much right now. This one does the least harm.";
  const best = bestOf(helped, goodIn);
  return goodIn(best) >= MOST_OF_THE_GOOD * sum(helped.map(goodIn))
    ? aboutOneState(view, play, best, after)
    : aboutManyStates(helped, best);
}
