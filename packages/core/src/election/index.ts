export { chooseActions } from "./actions.ts";
export { SEATS, type Seat } from "./candidate.ts";
export type { Card } from "./card.ts";
export { STATE_CODES, type State, type StateCode } from "./geography.ts";
export { election, electionWith, type Loop } from "./loops.ts";
export { discardHand, openRace, refillHand } from "./race.ts";
export { STATES } from "./states.ts";
export { chooseCandidates, results, setTurnsLeft, spreadNews } from "./steps.ts";
export { ELECTORS, ELECTORS_TO_WIN } from "./tally.ts";
export type {
  Election,
  ElectionEvent,
  ElectionMove,
  ElectionOptions,
  ElectionRefusal,
  ElectionView,
  Race,
  Skill,
} from "./types.ts";
