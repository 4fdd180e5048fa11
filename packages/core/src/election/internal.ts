// For Parlor's own packages and apps. None of this is promised to anyone else.
export { mayStop } from "./actions.ts";
export * from "./candidate.ts";
export * from "./card.ts";
export { DIVISIONS, type Division, REGIONS, type Region, WATERS, type Water } from "./geography.ts";
export { type Leans, leaderOf, type Nudges, nudged, STEP, signOf, strengthOf } from "./leans.ts";
export { CARDS_A_TURN, USUAL_TURNS } from "./loops.ts";
export { type Preview, previewOf } from "./preview.ts";
export { type Question, questionAbout, rightAnswerOf, withBonus } from "./question.ts";
export { ALL_STATES, byState } from "./states.ts";
export * from "./tally.ts";
export { LOOP_NAMES, type LoopName, MOST_TURNS, type Plan, type Rival, SKILLS } from "./types.ts";
