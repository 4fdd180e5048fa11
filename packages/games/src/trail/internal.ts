// For Parlor's own packages and apps. None of this is promised to anyone else.
export {
  formatDate,
  formatDollars,
  formatNumber,
  ledgerOf,
  milesShown,
  placeAt,
} from "./figures.ts";
export { GOOD_ADVICE, GOOD_NAMES } from "./goods.ts";
export { RULES_IN_BRIEF } from "./instructions.ts";
export { journalOf, QUIET_FORTNIGHT } from "./journal.ts";
export { farewellOf } from "./narration.ts";
export { goodsFor, movesBack, movesFor } from "./order.ts";
export { DEFAULT_PARTY } from "./party.ts";
export {
  LANDMARKS,
  type Landmark,
  lastLandmark,
  nextLandmark,
  type Season,
  seasonOf,
  type Terrain,
} from "./route.ts";
export { summaryOf } from "./summary.ts";
