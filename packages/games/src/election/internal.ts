// For Parlor's own packages and apps. None of this is promised to anyone else.
export {
  describeCard,
  describePick,
  describePreview,
  describeState,
  listStates,
  nameAnswer,
  picksByGain,
} from "./card-words.ts";
export { candidateName, HAIRDO_NAMES, PARTY_STORIES } from "./cast.ts";
export { DECK } from "./deck.ts";
export { factBehind, weeksToGo, winningsOf } from "./narration.ts";
export { EAST_TO_WEST, explainResult, formatVotes, headlineOf } from "./night.ts";
export { HOW_TO_PLAY } from "./questions.ts";
