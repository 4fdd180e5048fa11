import type { Dice } from "@parlor/core";
import { type Card, cardsIn, PACK, type Play, suitOf } from "@parlor/core/bridge";
import { heightOf, isDeclarersTurn, tricksLeft } from "@parlor/core/bridge/internal";
import { createSolver } from "@parlor/solver";
import type { Bidder } from "../bidding/bidder.ts";
import { type CardPreference, preferencesOf } from "./card-preferences.ts";
import { evaluate, evaluateSingleDummy, isExactTie, leadersOf } from "./evaluate.ts";
import { explainCard } from "./explain.ts";
import type { PlayerKnowledge } from "./knowledge.ts";
import { regretIn, type Scoring } from "./regret.ts";
import { sampleDeals } from "./samples.ts";

export interface PlaySettings {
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
/**
 * Playing the deals out single dummy is affordable from this many tricks, for so many cards and
 * deals.
 */
const SINGLE_DUMMY = { tricks: 7, cards: 3, deals: 24, margin: 2 } as const;

export function chooseCard(
  knowledge: PlayerKnowledge,
  { bidder, scoring, samples }: PlaySettings,
  dice: Dice,
): CardChoice {
  const legal = preferencesOf(knowledge);
  const preferences = distinct(knowledge, legal);
  const [natural] = preferences;
  if (!natural) throw new Error("There is no card to play");
  if (legal.length === 1)
    return { card: natural.card, why: "It is the only card that can be played." };
  if (preferences.length === 1)
    return {
      card: natural.card,
      why: "The cards that can be played are equals: no card still out ranks between them.",
    };

  const { contract, tricks, trick } = knowledge;
  const plays = sampleDeals(knowledge, bidder, dice, samples).map(
    (hands): Play => ({ contract, hands, tricks, trick }),
  );
  const [play] = plays;
  if (!play) throw new Error("A robot needs at least one sample");
  // A solver of its own, so that what it has searched before cannot change how far it gets.
  const solver = createSolver();
  const regret = regretIn(scoring, knowledge);
  const evaluated = evaluate(solver, preferences, plays, regret, samples * EFFORT_A_SAMPLE);

  const close = leadersOf(evaluated, play, regret, SINGLE_DUMMY.margin).slice(
    0,
    SINGLE_DUMMY.cards,
  );
  const mayPutOffAGuess =
    close.length > 1 &&
    isDeclarersTurn(play) &&
    trick.cards.length === 0 &&
    tricksLeft(play) <= SINGLE_DUMMY.tricks;
  const [best] = mayPutOffAGuess
    ? leadersOf(
        evaluateSingleDummy(solver, close, plays.slice(0, SINGLE_DUMMY.deals)),
        play,
        regret,
        0,
      )
    : close;
  if (!best) throw new Error("Weighing left no card to play");
  const isTied =
    best.card === natural.card && evaluated.length === preferences.length && isExactTie(evaluated);
  return { card: best.card, why: explainCard(knowledge, best, isTied && !mayPutOffAGuess) };
}

/** Of cards that touch, only the most natural. An opening lead is always a standard one. */
function distinct(
  { hands, seat, tricks, trick }: PlayerKnowledge,
  preferences: readonly CardPreference[],
): CardPreference[] {
  if (tricks.length === 0 && trick.cards.length === 0)
    return preferences.filter(({ reason }) => reason !== "");
  const out = new Set([...(hands[seat] ?? []), ...tricks.flatMap(({ cards }) => cards)]);
  const runOf = (card: Card): string =>
    suitOf(card) +
    cardsIn(PACK, suitOf(card)).filter(
      (other) => heightOf(other) > heightOf(card) && !out.has(other),
    ).length;
  return preferences.filter(
    ({ card }, at) => preferences.findIndex((other) => runOf(other.card) === runOf(card)) === at,
  );
}
