// What Parlor's own front ends need of this game, besides its public names. It is not promised.

export { electionBot } from "@parlor/bots/election/internal";
export * from "@parlor/core/election/internal";
export { parseState } from "@parlor/parsers/election/internal";
export { candidateName, HAIRDO_NAMES, PARTY_STORIES } from "./candidates.ts";
export * from "./card-words.ts";

export { factBehind, weeksToGo, winningsOf } from "./narration.ts";
export { EAST_TO_WEST, explainResult, formatVotes, headlineOf } from "./night.ts";
export { HOW_TO_PLAY } from "./questions.ts";
