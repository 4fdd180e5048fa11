import { type Dice, shuffle } from "../engine/index.ts";
import { bySeat, type Seat } from "./candidate.ts";
import { type Leans, nudged } from "./leans.ts";
import { startingLeans } from "./starting-leans.ts";
import { electorsOf, votesOf } from "./tally.ts";
import type { ElectionEvent, ElectionOptions, ElectionView, Plan, Race } from "./types.ts";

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
