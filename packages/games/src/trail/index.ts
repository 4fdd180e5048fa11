export * from "./box.ts";
export * from "./figures.ts";
export { GOOD_ADVICE, GOOD_NAMES } from "./goods.ts";
export { RULES_IN_BRIEF } from "./instructions.ts";
export * from "./journal.ts";
export { farewellOf } from "./narration.ts";
export { DEFAULT_PARTY, partyOf } from "./party.ts";
export * from "./route.ts";
export * from "./summary.ts";
