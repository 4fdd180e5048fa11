import type { Advice, Decision } from "@parlor/core";
import type { Card, Election, ElectionView } from "@parlor/core/election";
import {
  homeStateOf,
  type Leans,
  mayStop,
  type Nudges,
  nudged,
  nudgesOf,
  picksFor,
  withBonus,
} from "@parlor/core/election/internal";
import { bestOf, type CardPick, type CardPlay, KEEP_THE_REST, moveOf } from "./choice.ts";
import { type ElectorForecast, expectedLeadOf, forecastOf, revised } from "./forecast.ts";
import { reasonFor } from "./reasons.ts";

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
