export { describeConventionCard, type PrintedCard } from "./conventions/printed-card.ts";
export { DRILLS, type Drill } from "./drills/drills.ts";
export { bridgeBox } from "./match/box.ts";
export { matchOptions } from "./match/options.ts";
export { type MatchResult, matchesOf } from "./scoring/matches.ts";
export { rankingOf, type Standing } from "./scoring/ranking.ts";
export { scoreSession } from "./scoring/scorer.ts";
export type { ScoringOptions, SessionScores, Traveller, TravellerLine } from "./scoring/session.ts";
