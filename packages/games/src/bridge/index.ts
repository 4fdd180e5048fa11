export { DRILLS, type Drill } from "./drills.ts";
export { bridgeBox } from "./match/box.ts";
export { matchOptions } from "./match/options.ts";
export { rankingOf, type Standing } from "./ranking.ts";
export { type Session, scoreSession, type Traveller, type TravellerLine } from "./traveller.ts";
