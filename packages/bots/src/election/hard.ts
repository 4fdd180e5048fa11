import type { Advice, Decision } from "@parlor/core";
import {
  type Card,
  type Election,
  type ElectionView,
  STATE_CODES,
  STATES,
  type StateCode,
} from "@parlor/core/election";
import {
  homeStateOf,
  type Leans,
  leaderOf,
  mayStop,
  type Nudges,
  nudged,
  nudgesOf,
  picksFor,
  withBonus,
} from "@parlor/core/election/internal";
import { bestOf, type CardPick, type CardPlay, KEEP_THE_REST, moveOf } from "./choice.ts";
import {
  type ElectorForecast,
  expectedLeadOf,
  forecastOf,
  forecastState,
  revised,
} from "./forecast.ts";

/** Some cards played in order this week, and where they would leave the race. */
interface Week {
  readonly plays: readonly CardPlay[];
  readonly leans: Leans;
  readonly forecast: ElectorForecast;
}

/** Counts on the bonus, since this player knows every answer. */
function withAnyBonus({ card, state }: CardPick, nudges: Nudges): Nudges {
  const home = card.question && homeStateOf(card, state);
  return home ? withBonus(nudges, home) : nudges;
}

/** Adds a card to the week, in the state where it does the most good. */
function withCard(view: ElectionView, week: Week, card: Card): Week {
  const tries = picksFor(card).map((state) => {
    const nudges = withAnyBonus({ card, state }, nudgesOf(card, state, week.leans, view.seat));
    const forecast = revised(view, week.forecast, week.leans, nudges);
    return { play: { card, state, nudges }, forecast };
  });
  const { play, forecast } = bestOf(tries, (tried) => expectedLeadOf(tried.forecast));
  const leans = nudged(week.leans, play.nudges, view.seat);
  return { plays: [...week.plays, play], leans, forecast };
}

/** Every way to go on with one or more of the cards, kept in their order. */
function weeksFrom(view: ElectionView, week: Week, cards: readonly Card[]): Week[] {
  if (week.plays.length >= view.playsLeft) return [];
  return cards.flatMap((card, place) => {
    const longer = withCard(view, week, card);
    return [longer, ...weeksFrom(view, longer, cards.slice(place + 1))];
  });
}

/**
 * A gaffe is felt only where the rival leads, so it goes before other cards take those states. A
 * card with a state to pick goes last, when it can see what is still needed.
 */
function placeInWeek({ effects, pick }: Card): number {
  if (effects.some(({ isGaffe }) => isGaffe)) return 0;
  return pick ? 2 : 1;
}

/** Plays the first of the set of cards that gives the best chance on election day. */
export function playForElectionDay(decision: Decision<Election>): Advice<Election> {
  const { view } = decision;
  const idle: Week = { plays: [], leans: view.leans, forecast: forecastOf(view) };
  const cards = [...view.hand].sort((a, b) => placeInWeek(a) - placeInWeek(b));
  const weeks = [...(mayStop(decision.prompt) ? [idle] : []), ...weeksFrom(view, idle, cards)];
  const [first] = bestOf(weeks, ({ forecast }) => expectedLeadOf(forecast)).plays;
  if (!first) return KEEP_THE_REST;
  return { move: moveOf(first), why: reasonFor(view, first) };
}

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
function reasonFor(view: ElectionView, play: CardPlay): string {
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
