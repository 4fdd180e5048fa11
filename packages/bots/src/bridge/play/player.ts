import type { Dice } from "@parlor/core";
import { type Card, cardsIn, PACK, type Play, suitOf } from "@parlor/core/bridge";
import { heightOf, isDeclarersTurn, tricksLeft } from "@parlor/core/bridge/internal";
import { createSolver } from "@parlor/solver";
import type { Bidder } from "../bidding/bidder.ts";
import { type Manner, mannersOf } from "./manners.ts";
import { sampleDeals } from "./samples.ts";
import type { Sight } from "./sight.ts";
import { regretIn, type Scoring } from "./stakes.ts";
import { isDeadHeat, leadersOf, weigh, weighBlind } from "./weighing.ts";
import { whyCard } from "./why.ts";

export interface Style {
  readonly bidder: Bidder;
  readonly scoring: Scoring;
  readonly samples: number;
}

export interface CardChoice {
  readonly card: Card;
  readonly why: string;
}

/** Hard deals are cut short by the solver's work, which is the same on every machine. */
const EFFORT_A_SAMPLE = 260_000;
/** Playing the deals out blind is affordable from this many tricks, for so many cards and deals. */
const BLIND = { tricks: 7, cards: 3, deals: 24, margin: 2 } as const;

export function chooseCard(
  sight: Sight,
  { bidder, scoring, samples }: Style,
  dice: Dice,
): CardChoice {
  const legal = mannersOf(sight);
  const manners = distinct(sight, legal);
  const [natural] = manners;
  if (!natural) throw new Error("There is no card to play");
  if (legal.length === 1)
    return { card: natural.card, why: "It is the only card that can be played." };
  if (manners.length === 1)
    return {
      card: natural.card,
      why: "The cards that can be played are equals: no card still out ranks between them.",
    };

  const { contract, tricks, trick } = sight;
  const plays = sampleDeals(sight, bidder, dice, samples).map(
    (hands): Play => ({ contract, hands, tricks, trick }),
  );
  const [play] = plays;
  if (!play) throw new Error("A robot needs at least one sample");
  // A solver of its own, so that what it has searched before cannot change how far it gets.
  const solver = createSolver();
  const regret = regretIn(scoring, sight);
  const weighed = weigh(solver, manners, plays, regret, samples * EFFORT_A_SAMPLE);

  const close = leadersOf(weighed, play, regret, BLIND.margin).slice(0, BLIND.cards);
  const mayPutOffAGuess =
    close.length > 1 &&
    isDeclarersTurn(play) &&
    trick.cards.length === 0 &&
    tricksLeft(play) <= BLIND.tricks;
  const [best] = mayPutOffAGuess
    ? leadersOf(weighBlind(solver, close, plays.slice(0, BLIND.deals)), play, regret, 0)
    : close;
  if (!best) throw new Error("Weighing left no card to play");
  const isTied =
    best.card === natural.card && weighed.length === manners.length && isDeadHeat(weighed);
  return { card: best.card, why: whyCard(sight, best, isTied && !mayPutOffAGuess) };
}

/** Of cards that touch, only the most natural. An opening lead is always a standard one. */
function distinct({ hands, seat, tricks, trick }: Sight, manners: readonly Manner[]): Manner[] {
  if (tricks.length === 0 && trick.cards.length === 0)
    return manners.filter(({ reason }) => reason !== "");
  const out = new Set([...(hands[seat] ?? []), ...tricks.flatMap(({ cards }) => cards)]);
  const runOf = (card: Card): string =>
    suitOf(card) +
    cardsIn(PACK, suitOf(card)).filter(
      (other) => heightOf(other) > heightOf(card) && !out.has(other),
    ).length;
  return manners.filter(
    ({ card }, at) => manners.findIndex((other) => runOf(other.card) === runOf(card)) === at,
  );
}
