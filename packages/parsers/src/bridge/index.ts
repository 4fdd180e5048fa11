export { type CardFileOptions, formatConventionCard } from "./convention-card/format.ts";
export { parseConventionCard } from "./convention-card/parse.ts";
export type { TrickCounter } from "./dealer/compile.ts";
export { parseDealerScript } from "./dealer/parse.ts";
export type { DealerScript } from "./dealer/script.ts";
export { findDeal } from "./dealer/search.ts";
export type { BoardFormat, BoardWriter } from "./formats.ts";
export { formatHandviewerUrl } from "./links/write.ts";
export { parseAuction } from "./notation/auction.ts";
export { formatContract, parseContract, type WrittenContract } from "./notation/contract.ts";
export { formatDeal, parseDeal, parsePartialDeal } from "./notation/deal.ts";
export { formatHand, parseHand } from "./notation/hand.ts";
export { explainRefusal } from "./notation/names.ts";
export {
  parseCall,
  parseCard,
  parseSeat,
  parseStrain,
  parseVulnerability,
} from "./notation/spelling.ts";
export { type BoardFile, type BoardReader, createBoardReader, parseBoards } from "./read.ts";
export { checkRecord } from "./record/check.ts";
export { type BoardFacts, type BoardJson, factsOf, toBoardJson } from "./record/facts.ts";
export { recordOfBoard, recordOfState } from "./record/from-rules.ts";
export { withOptimum } from "./record/optimum.ts";
export { type BoardRecord, type Finding, type Reading, tagValue } from "./record/record.ts";
export { createBoardWriter, formatBoards } from "./write.ts";
