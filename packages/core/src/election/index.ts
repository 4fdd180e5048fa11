export type { Card } from "./card.ts";
export { STATE_CODES, type State, type StateCode } from "./geography.ts";
export { election, electionWith } from "./loops.ts";
export { STATES } from "./states.ts";
export { ELECTORS, ELECTORS_TO_WIN } from "./tally.ts";
export type {
  Election,
  ElectionEvent,
  ElectionMove,
  ElectionOptions,
  ElectionRefusal,
  ElectionView,
  Skill,
} from "./types.ts";
