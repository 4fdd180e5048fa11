import type { Dice } from "@parlor/core";
import { type Card, tricksNeeded } from "@parlor/core/bridge";
import type { HiddenHands } from "../../inference/hidden-hands.ts";
import type { PlayerKnowledge } from "../../knowledge.ts";
import { unlessSpent } from "../effort.ts";
import { type CardCandidate, gapBetween, type Trial } from "../evaluate.ts";
import { LineFinder } from "./common-line.ts";
import { honoursToGuess, type Twins, twinsOf } from "./twins.ts";

// Solving each deal apart credits declarer with getting every later guess right, so a card that
// leaves a guess looks as good as one that needs none. Here each is charged for the guesses that it leaves.

/** For each honour: the pairs of deals to try the favourite on, and how many show whether to go on. */
const PAIRS = { most: 8, first: 4 } as const;
/** A line that was missed may still exist, and the defenders may yet give the guess away. */
const TRUST_IN_SEARCH = 0.7;
/** Less than this, in regret a deal or as a share of the guessing, is within the noise of so few pairs. */
const LEAST_GAIN = { regret: 0.25, share: 0.35 } as const;
const MOST_RIVALS = 5;
/** The solver's work for the deals and the lines together, against its limit for the deals alone. */
const WITH_LINES = 1.25;

export interface Sureness {
  readonly knowledge: PlayerKnowledge;
  readonly hidden: HiddenHands;
  readonly trial: Trial;
  readonly dice: Dice;
}

/** The first of the candidates is best with the hands open. It gives way to one that avoids a guess. */
export const surestCard = (
  candidates: readonly CardCandidate[],
  sureness: Sureness,
): CardCandidate | undefined =>
  unlessSpent(() => weighGuesses(candidates, sureness)) ?? candidates[0];

function weighGuesses(
  [favourite, ...others]: readonly CardCandidate[],
  { knowledge, hidden, trial, dice }: Sureness,
): CardCandidate | undefined {
  const { effort, regret, solver } = trial;
  const honours = honoursToGuess(knowledge);
  if (!favourite || honours.length === 0 || effort.positions === 0) return favourite;
  const cardsLeft = WITH_LINES * effort.cardsSearched - solver.usage().cardsSearched;
  const finder = new LineFinder({ mostCards: Math.max(0, cardsLeft) / 2 });
  const needed = tricksNeeded(knowledge.contract);
  const isSpent = (): boolean =>
    finder.positions > effort.positions || finder.cardsSearched > cardsLeft;

  /** The pair's share of the regret a deal that guessing adds to a card. */
  function guessingCost(twins: Twins, card: Card): number {
    const goal = finder.goalAfter(twins, card);
    if (finder.finds(twins, card, goal)) return 0;
    const isContractAtRisk = goal > needed && !finder.finds(twins, card, needed);
    const lost = regret((isContractAtRisk ? needed : goal) - 1, goal);
    return (TRUST_IN_SEARCH * twins.misguess * lost) / PAIRS.most;
  }

  const tried: { twins: Twins; cost: number }[] = [];
  for (const honour of honours) {
    let isGuess = false;
    for (let pair = 0; pair < (isGuess ? PAIRS.most : PAIRS.first) && !isSpent(); pair++) {
      const twins = twinsOf(trial.playAt(pair), honour, knowledge, hidden, dice);
      if (!twins) continue;
      const cost = guessingCost(twins, favourite.card);
      tried.push({ twins, cost });
      isGuess ||= cost > 0;
    }
  }
  // The costliest pairs come first, so that a rival which does no better is soon ruled out.
  tried.sort((a, b) => b.cost - a.cost);

  const guessing = tried.reduce((sum, { cost }) => sum + cost, 0);
  const toBeat = guessing - Math.max(LEAST_GAIN.regret, LEAST_GAIN.share * guessing);
  let best = { candidate: favourite, cost: toBeat };
  const rivals = others
    .map((candidate) => ({ candidate, gap: gapBetween(candidate, favourite, trial.trustInHabit) }))
    .sort((a, b) => a.gap.mean - b.gap.mean)
    .slice(0, MOST_RIVALS);
  for (const { candidate, gap } of rivals) {
    let cost = Math.max(0, gap.mean);
    for (const { twins } of tried) {
      if (cost >= best.cost) break;
      if (isSpent()) return best.candidate;
      cost += guessingCost(twins, candidate.card);
    }
    if (cost < best.cost) best = { candidate, cost };
  }
  return best.candidate;
}
