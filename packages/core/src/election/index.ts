export { chooseActions, mayStop } from "./actions.ts";
export * from "./candidate.ts";
export * from "./card.ts";
export * from "./geography.ts";
export * from "./leans.ts";
export * from "./loops.ts";
export * from "./preview.ts";
export { isRightAnswer, type Question, rightAnswerOf, withBonus } from "./question.ts";
export { discardHand, openRace, refillHand } from "./race.ts";
export * from "./states.ts";
export {
  chooseCandidates,
  chooseHairdo,
  chooseParty,
  results,
  type Step,
  setTurnsLeft,
  spreadNews,
} from "./steps.ts";
export * from "./tally.ts";
export * from "./types.ts";
