import { type Advice, type Dice, pick } from "@parlor/core";
import { type Election, STATES } from "@parlor/core/election";
import { type Question, rightAnswerOf } from "@parlor/core/election/internal";

/** Knows the answer with a chance of `knowledge`, and otherwise guesses. */
export function answer(question: Question, knowledge: number, dice: Dice): Advice<Election> {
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
