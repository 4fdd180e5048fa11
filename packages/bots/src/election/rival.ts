import { type Advice, type Bot, type Decision, type Dice, pick, pickUp } from "@parlor/core";
import { type Election, type ElectionView, type Skill, STATES } from "@parlor/core/election";
import { picksFor, type Question, rightAnswerOf } from "@parlor/core/election/internal";
import { randomBot } from "../random.ts";
import { moveOf } from "./choice.ts";
import { playForElectionDay } from "./hard.ts";
import { playGreedily } from "./normal.ts";

/** Knows the answer with a chance of `knowledge`, and otherwise guesses. */
function answer(question: Question, knowledge: number, dice: Dice): Advice<Election> {
  if (dice.draw() >= knowledge) {
    const guess = pick(dice, question.choices);
    return { move: { kind: "answer", choice: guess }, why: "This is just a guess." };
  }
  const choice = rightAnswerOf(question);
  const { name, capital } = STATES[question.state];
  const why =
    question.kind === "capital"
      ? `${capital} is the capital of ${name}.`
      : `${STATES[choice].name} is next to ${name}.`;
  return { move: { kind: "answer", choice }, why };
}

/** The card comes first, or one with fifty states to pick from would crowd out the others. */
function playAtRandom({ view, chance }: Decision<Election>): Advice<Election> {
  const dice = pickUp(chance);
  const card = pick(dice, view.hand);
  const state = pick(dice, picksFor(card));
  return { move: moveOf({ card, state }), why: "This card looks like fun!" };
}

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
