// What Parlor's own front ends need of this game, besides its public names. It is not promised.

export {
  BULLETS_PER_DOLLAR,
  FORT_RATE,
  type Good,
  MAX_NAME_LENGTH,
  mealCost,
  type Notice,
  OXEN_PRICE,
  TRAIL_MILES,
} from "@parlor/core/trail/internal";
export { parseDraws, parseShot, SHOT_WORD, wordsAnswering } from "@parlor/parsers/trail/internal";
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
export { movesBack, movesFor } from "./order.ts";
export { DEFAULT_PARTY } from "./party.ts";
export { callToArms } from "./questions.ts";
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
export { type OrderLine, readOrder } from "./typed-order.ts";
