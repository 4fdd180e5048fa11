import type { Dice } from "@parlor/core";
import { type Card, type Play, suitOf } from "@parlor/core/bridge";
import { chooserOf } from "@parlor/core/bridge/internal";
import { createSolver } from "@parlor/solver";
import { lazy, memo } from "../bidding/memo.ts";
import { describePartnersCards } from "../carding/describe-partner.ts";
import type { Sources } from "../inference/hand-evidence.ts";
import { hiddenHands } from "../inference/hidden-hands.ts";
import { isDefending, type PlayerKnowledge } from "../knowledge.ts";
import { forOpeningLead } from "./effort.ts";
import { type CardCandidate, evaluate, isExactTie } from "./evaluate.ts";
import { explainCard, type Standing } from "./explain.ts";
import { surestCard } from "./lines/surest-card.ts";
import { distinct, naturalCards } from "./natural-cards.ts";
import { regretIn } from "./regret.ts";
import { type PlaySettings, sourcesOf } from "./settings.ts";

export interface CardChoice {
  readonly card: Card;
  readonly why: string;
}

/** The oddness of an opening lead was fitted to solved deals, and is as good as some forty more. */
const TRUST_IN_HABIT = { openingLead: 17, later: 1 } as const;
const UNSOLVED = "The deal is too wild to work out in time, so this is only the natural card.";

/** The first of the candidates is the best with the hands open. */
function standingOf(
  { trick }: PlayerKnowledge,
  chosen: CardCandidate,
  candidates: readonly CardCandidate[],
): Standing {
  if (chosen !== candidates[0]) return "surest";
  if (isExactTie(candidates)) return "tied";
  const isOdd = chosen.reason === "" && candidates.some(({ oddness }) => oddness < chosen.oddness);
  return isOdd && trick.cards.length > 0 ? "unusual" : "best";
}

function bestCard(sources: Sources, settings: PlaySettings, dice: Dice): CardChoice {
  const { knowledge } = sources;
  const { contract, tricks, trick } = knowledge;
  const hidden = lazy(() =>
    hiddenHands(sources, chooserOf(knowledge), settings.effort.deals, dice),
  );
  const dealAt = memo((_deal: number) => hidden().draw());
  const legal = naturalCards(sources, settings, dealAt);
  const preferences = distinct(knowledge, legal, dice);
  const [natural] = preferences;
  if (!natural) throw new Error("There is no card to play");
  const isFirstCard = tricks.length === 0 && trick.cards.length === 0;
  if (legal.length === 1 && !isFirstCard)
    return { card: natural.card, why: "It is the only card that can be played." };
  if (preferences.length === 1) {
    const equals = "The cards that can be played are equals: no card still out ranks between them.";
    const signal = natural.isSignal ? ` ${natural.reason}` : "";
    return { card: natural.card, why: equals + signal };
  }

  const effort = isFirstCard ? forOpeningLead(settings.effort) : settings.effort;
  const trial = {
    // A solver of its own, so that what it has searched before cannot change how far it gets.
    solver: createSolver({ mostCards: effort.cardsSearched }),
    playAt: (deal: number): Play => ({ contract, hands: dealAt(deal), tricks, trick }),
    regret: regretIn(settings.scoring, knowledge),
    trustInHabit: isFirstCard ? TRUST_IN_HABIT.openingLead : TRUST_IN_HABIT.later,
    effort,
  };
  const candidates = evaluate(preferences, trial);
  if (candidates[0]?.totals.length === 0)
    return { card: natural.card, why: `${natural.reason} ${UNSOLVED}`.trim() };
  const best = isDefending(knowledge)
    ? candidates[0]
    : surestCard(candidates, { knowledge, hidden: hidden(), trial, dice });
  if (!best) throw new Error("Weighing left no card to play");
  const standing = standingOf(knowledge, best, candidates);
  return { card: best.card, why: explainCard(knowledge, best, standing) };
}

export function chooseCard(
  knowledge: PlayerKnowledge,
  settings: PlaySettings,
  dice: Dice,
): CardChoice {
  const sources = sourcesOf(knowledge, settings);
  const { card, why } = bestCard(sources, settings, dice);
  const partner = describePartnersCards(knowledge, sources.turns, suitOf(card));
  return { card, why: [why, ...partner].join(" ") };
}
