export { checkRecord } from "./check.ts";
export * from "./contract.ts";
export { formatDeal, parseDeal, parsePartialDeal } from "./deal.ts";
export type { TrickCounter } from "./dealer/compile.ts";
export { LONGEST_DEALER_SCRIPT, parseDealerScript } from "./dealer/parse.ts";
export { DealerRun, type DealerRunOptions } from "./dealer/run.ts";
export type { DealerScript } from "./dealer/script.ts";
export { findDeal } from "./dealer/search.ts";
export { type BoardFacts, type BoardJson, factsOf, scoreFor, toBoardJson } from "./facts.ts";
export * from "./from-rules.ts";
export { formatHand, holdingsOf, parseHand, parseHandIfKnown, readCards } from "./hand.ts";
export { formatHandviewerUrl, isHandviewerUrl } from "./handviewer.ts";
export { CARRY_OVER_TAGS } from "./lin/match.ts";
export { looksLikeDeal } from "./list-reader.ts";
export {
  explainDealFault,
  explainRefusal,
  nameCard,
  SEAT_NAMES,
  STRAIN_NAMES,
  SUIT_SYMBOLS,
} from "./names.ts";
export { withOptimum } from "./optimum.ts";
export { tableOf } from "./pbn/table.ts";
export * from "./read.ts";
export {
  AFTER_GAME,
  BEFORE_TAGS,
  type BoardRecord,
  EMPTY_RECORD,
  type Finding,
  type Note,
  noteOn,
  type Reading,
  type RecordedAuction,
  type RecordedCall,
  type RecordedCard,
  type RecordedPlay,
  type RecordedTrick,
  type Remarks,
  type Tag,
  tagValue,
} from "./record.ts";
export { type ReplayedTrick, strainPlayed, tricksBySeat, turnsInOrder } from "./replay.ts";
export { type ListedResult, listedResults } from "./score-table.ts";
export { boardShapes } from "./shapes.ts";
export { parseCall, parseCard, parseSeat, parseStrain, parseVulnerability } from "./spelling.ts";
export { type Inquiry, parseInquiry } from "./table/inquiry.ts";
export { formatMatchMove, parseMatchMove } from "./table/moves.ts";
export { matchShapes } from "./table/shapes.ts";
export * from "./write.ts";
