import { type Advice, type Bot, type Decision, pickUp } from "@parlor/core";
import type { Election, ElectionView, Skill } from "@parlor/core/election";
import { randomBot } from "../random.ts";
import { playAtRandom } from "./easy.ts";
import { playForElectionDay } from "./hard.ts";
import { playGreedily } from "./normal.ts";
import { answer } from "./quiz.ts";

interface RivalStrategy {
  readonly playCard: (decision: Decision<Election>) => Advice<Election>;
  /** The share of questions whose answers are known. The rest are guessed. */
  readonly knowledge: number;
}

const STRATEGIES: Readonly<Record<Skill, RivalStrategy>> = {
  easy: { playCard: playAtRandom, knowledge: 0 },
  normal: { playCard: playGreedily, knowledge: 0.6 },
  hard: { playCard: playForElectionDay, knowledge: 1 },
};

const botWith = randomBot<Election>("Pick the one you like! It does not change who wins.");

/** A candidate for either seat. It sees only its own view, whatever its skill. */
export const createRival = (skill: Skill): Bot<Election> => ({
  advise(decision) {
    const { prompt, view, chance } = decision;
    const { playCard, knowledge } = STRATEGIES[skill];
    if (view.question) return answer(view.question, knowledge, pickUp(chance));
    return prompt.id === "card" ? playCard(decision) : botWith.advise(decision);
  },
});

const skillFor = ({ seat, rival }: ElectionView): Skill =>
  seat === "second" && rival !== "human" ? rival : "hard";

/** Plays the computer's seat at the chosen skill, and gives a person the best hint it can. */
export const electionBot: Bot<Election> = {
  advise: (decision) => createRival(skillFor(decision.view)).advise(decision),
};
