// What Parlor's own front ends need of this game, besides its public names. It is not promised.

export * from "@parlor/core/trail/internal";
export { parseDraws, parseShot, SHOT_WORD, wordsAnswering } from "@parlor/parsers/trail/internal";
export * from "./figures.ts";
export { journalOf, QUIET_FORTNIGHT } from "./journal.ts";
export { farewellOf, RULES_IN_BRIEF } from "./narration.ts";
export { goodsFor, movesBack, movesFor } from "./order.ts";
export { DEFAULT_PARTY } from "./party.ts";
export { GOOD_ADVICE, GOOD_NAMES } from "./questions.ts";
export * from "./route.ts";
export { summaryOf } from "./summary.ts";
