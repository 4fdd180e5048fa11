import { type Dice, pick, shuffle } from "../engine/index.ts";
import type { StateCode } from "./geography.ts";
import type { Nudges } from "./leans.ts";
import { ALL_STATES, STATES } from "./states.ts";

const BONUS_STEPS = 1;

/** The answers are states, which stand for their capitals in a question about a capital. */
export interface Question {
  readonly kind: "capital" | "neighbour";
  readonly state: StateCode;
  readonly choices: readonly StateCode[];
}

const WRONG_ANSWERS = 2;

export const isRightAnswer = ({ kind, state }: Question, choice: StateCode): boolean =>
  kind === "capital" ? choice === state : STATES[state].neighbours.includes(choice);

export const rightAnswerOf = (question: Question): StateCode =>
  question.choices.find((choice) => isRightAnswer(question, choice)) ?? question.state;

export const withBonus = (nudges: Nudges, state: StateCode): Nudges => ({
  ...nudges,
  [state]: (nudges[state] ?? 0) + BONUS_STEPS,
});

/** DC has no capital, and Alaska and Hawaii no neighbours, so they get the other question. */
export function questionAbout(wanted: Question["kind"], state: StateCode, dice: Dice): Question {
  const { capital, neighbours, corners } = STATES[state];
  const isCapital = capital !== null && (wanted === "capital" || neighbours.length === 0);
  // A state met only at a corner would be an unfair wrong answer.
  const tooClose = [state, "DC", ...(isCapital ? [] : [...neighbours, ...corners])];
  const others = ALL_STATES.map(({ code }) => code).filter((code) => !tooClose.includes(code));
  const right = isCapital ? state : pick(dice, neighbours);
  const choices = shuffle(dice, [right, ...shuffle(dice, others).slice(0, WRONG_ANSWERS)]);
  return { kind: isCapital ? "capital" : "neighbour", state, choices };
}
