import { type Dice, pick, shuffle } from "../engine/index.ts";
import { bySeat, type Seat } from "./candidate.ts";
import { type Leans, nudged } from "./leans.ts";
import { ALL_STATES, byState } from "./states.ts";
import { electorsOf, votesOf } from "./tally.ts";
import type { ElectionEvent, ElectionOptions, ElectionView, Plan, Race } from "./types.ts";

const STARTING_LEANS = [-5, -3, -3, -1, -1, 1, 1, 3, 3, 5];
const LARGEST_HEAD_START = 10;
const LARGEST_HIDDEN_EDGE = 40;

/** Close in electors, and also in how firmly they are held. */
function isFair(leans: Leans): boolean {
  const edge = ALL_STATES.reduce((sum, { code, electors }) => sum + electors * leans[code], 0);
  // Most maps fail here, which spares them the slower count.
  if (Math.abs(edge) > LARGEST_HIDDEN_EDGE) return false;
  const { first, second } = electorsOf(leans);
  return Math.abs(first - second) <= LARGEST_HEAD_START;
}

/** No real state's habits are used, and neither seat is favoured. */
export function startingLeans(dice: Dice): Leans {
  for (;;) {
    const leans = byState(() => pick(dice, STARTING_LEANS));
    if (isFair(leans)) return leans;
  }
}

/** A race with its starting map drawn, and no candidates or cards yet. */
export const openRace = (options: ElectionOptions, dice: Dice): Race => ({
  options,
  candidates: bySeat(() => ({ party: null, hairdo: null })),
  turnsLeft: options.turns,
  leans: startingLeans(dice),
  piles: bySeat(() => []),
  hands: bySeat(() => []),
  plans: [],
  news: [],
  playsLeft: 0,
  question: null,
  result: null,
});

/** Throws away the cards that a candidate has not played. */
export const discardHand = (race: Race, seat: Seat): Race => ({
  ...race,
  hands: { ...race.hands, [seat]: [] },
});

/** Draws up to `limit` cards. A pile that runs out is shuffled afresh from the cards not in hand. */
export function refillHand(race: Race, seat: Seat, limit: number, dice: Dice): Race {
  const drawn = [...race.hands[seat], ...race.piles[seat]];
  const rest =
    drawn.length < limit
      ? shuffle(
          dice,
          race.options.deck.filter((card) => !drawn.some(({ id }) => id === card.id)),
        )
      : [];
  const cards = [...drawn, ...rest];
  return {
    ...race,
    hands: { ...race.hands, [seat]: cards.slice(0, limit) },
    piles: { ...race.piles, [seat]: cards.slice(limit) },
  };
}

export const leansAfter = (leans: Leans, plans: readonly Plan[]): Leans =>
  plans.reduce((before, { nudges, seat }) => nudged(before, nudges, seat), leans);

export const plansOf = (race: Race, seat: Seat): Plan[] =>
  race.plans.filter((plan) => plan.seat === seat);

/** Whether the rival's week is kept from this seat, or spectator, down to its quizzes and its length. */
const isApart = ({ options }: Race, seat: Seat | null): boolean =>
  seat === null || options.hasSeparateScreens === true;

/** The news tells of a quiz to those who do not hear of it at once. */
export const eventsFor = (
  race: Race,
  events: readonly ElectionEvent[],
  seat: Seat | null,
): readonly ElectionEvent[] =>
  isApart(race, seat)
    ? events.filter((event) => event.kind !== "answered" || event.seat === seat)
    : events;

/** What a seat, or a spectator (`null`), may know. Whatever is not named here stays secret. */
export function viewOf(race: Race, seat: Seat | null): ElectionView {
  const { options, candidates, turnsLeft, news, question, result } = race;
  const plans = seat ? plansOf(race, seat) : [];
  const leans = leansAfter(race.leans, plans);
  return {
    seat: seat ?? "first",
    you: seat,
    hasSeparateScreens: options.hasSeparateScreens ?? false,
    rules: options.rules,
    rival: options.rival,
    candidates,
    turns: options.turns,
    turnsLeft,
    leans,
    electors: electorsOf(leans),
    votes: votesOf(leans),
    hand: seat ? race.hands[seat] : [],
    playsLeft: isApart(race, seat) && race.choosing !== seat ? 0 : race.playsLeft,
    plans,
    news,
    question: question?.seat === seat ? question.asked : null,
    result,
  };
}
