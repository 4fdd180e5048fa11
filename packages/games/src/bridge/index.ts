export type { LeadRow, MarkedHolding } from "./conventions/lead-table.ts";
export {
  type CardSection,
  describeConventionCard,
  type PrintedCard,
} from "./conventions/printed-card.ts";
export { DRILLS, type Drill } from "./drills/drills.ts";
export { bridgeBox } from "./match/box.ts";
export { matchOptions } from "./match/options.ts";
export { type MatchResult, matchesOf } from "./scoring/matches.ts";
export { rankingOf, type Standing } from "./scoring/ranking.ts";
export { scoreSession } from "./scoring/scorer.ts";
export type { ScoringOptions, SessionScores, Traveller, TravellerLine } from "./scoring/session.ts";
export type { HiddenHand, Spread } from "./simulation/assumptions.ts";
export type {
  ContractsOptions,
  LeadsOptions,
  SimulationFault,
  SimulationOptions,
} from "./simulation/questions/question.ts";
export type {
  ChoiceFigures,
  ContractFigures,
  ContractsReport,
  LeadFigures,
  LeadsReport,
  SimulationReport,
} from "./simulation/report.ts";
export type { Ranking } from "./simulation/settings.ts";
export { type ReportOptions, simulateContracts, simulateLeads } from "./simulation/simulate.ts";
