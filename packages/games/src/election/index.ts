export * from "./box.ts";
export * from "./card-words.ts";
export * from "./cast.ts";
export * from "./deck.ts";
export { factBehind, weeksToGo, winningsOf } from "./narration.ts";
export * from "./night.ts";
export { HOW_TO_PLAY } from "./questions.ts";
