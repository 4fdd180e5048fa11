// For Parlor's own packages and apps. None of this is promised to anyone else.
export { formatOvertricks } from "./contract.ts";
export { LONGEST_DEALER_SCRIPT, parseMatchScript } from "./dealer/parse.ts";
export { DealerRun } from "./dealer/run.ts";
export { BOARD_FORMATS, formatOfName, MACHINE_FORMATS } from "./formats.ts";
export { holdingsOf, readCards } from "./hand.ts";
export { CARRY_OVER_TAGS } from "./lin/match.ts";
export { hasLink } from "./links/find.ts";
export { looksLikeDeal } from "./list-reader.ts";
export { explainDealFault, SEAT_NAMES, STRAIN_NAMES, SUIT_SYMBOLS } from "./names.ts";
export { tableOf } from "./pbn/table.ts";
export {
  BEFORE_TAGS,
  EMPTY_RECORD,
  type Note,
  noteOn,
  type RecordedAuction,
  type RecordedCall,
  type RecordedPlay,
  type Remarks,
} from "./record.ts";
export { type ReplayedTrick, recordedPlay, strainPlayed, turnsInOrder } from "./replay.ts";
export { type ListedResult, listedResults } from "./score-table.ts";
export { boardShapes } from "./shapes.ts";
export {
  type Cells,
  type StatedScores,
  statedInTags,
} from "./stated-score.ts";
export { type Inquiry, parseInquiry } from "./table/inquiry.ts";
export { formatMatchMove, parseMatchMove } from "./table/moves.ts";
export { matchShapes } from "./table/shapes.ts";
