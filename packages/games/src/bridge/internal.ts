// For Parlor's own packages and apps. None of this is promised to anyone else.
export {
  boardNumberOf,
  createTableFinder,
  parOfRecord,
  type RecordPar,
} from "./analysis.ts";
export { autoplay, hasResult, hintFor } from "./autoplay.ts";
export {
  describeComparison,
  describeDebriefPar,
  describeMistake,
  describeMistakes,
  describeOutcome,
  describeShortClaim,
  showOutcome,
  trickTableRows,
} from "./match/debrief-wording.ts";
export { setBoardOf, USUAL_BOARDS } from "./match/options.ts";
export { BRIDGE_PACE } from "./match/pace.ts";
export { WAITING } from "./match/questions.ts";
export { debriefsOf, recordOfDebrief } from "./match/records.ts";
export {
  describeEnding,
  describeEntries,
  describeLegs,
  layOutPad,
  PAD_REASONS,
  sheetRows,
  showStanding,
} from "./match/sheet-wording.ts";
export { ourSide } from "./match/sides.ts";
export { describeConditions, nameBoard, showDeclared } from "./match/table-wording.ts";
export { tabulate } from "./match/tabulate.ts";
export {
  type Bidding,
  describeMeaning,
  meaningIfCalled,
  meaningsOf,
  nameMeaning,
} from "./meanings.ts";
export { lineOf, type RecordedLine } from "./recorded-line.ts";
export {
  describeGain,
  describeLead,
  describePar,
  describeProspects,
  describeResult,
  describeStop,
  showCards,
} from "./review-wording.ts";
export {
  type BoardFigures,
  impsFromPar,
  meansOf,
  measureBoard,
  type PlayFigures,
  playFigures,
} from "./robot-figures.ts";
export { afterHint, type Hint, RobotTable } from "./robot-table.ts";
export { isMethodName, METHOD_NAMES } from "./scoring/method.ts";
export { SessionScorer } from "./scoring/scorer.ts";
export { type Doubt, METHODS } from "./scoring/session.ts";
export { type ResultTable, rankingTables, travellerTable } from "./scoring/tables.ts";
export { type Hindrance, isFinished, type Situation } from "./situation.ts";
export {
  afterTrying,
  backOnRecord,
  type Cursor,
  contractFor,
  inContract,
  type Moment,
  momentAt,
  openingCursor,
  setBoardFrom,
  steppedByTrick,
  steppedTo,
  wholePlay,
} from "./study/cursor.ts";
export { afterTap, dealEntered, entryOf } from "./study/entry.ts";
export { type Excerpt, excerptOf, linesOf } from "./study/excerpt.ts";
export { formatShared, recordOfTrial } from "./study/sharing.ts";
export { commentsOf, type StudiedCall, type Study, studyOf } from "./study/study.ts";
export {
  nameRecord,
  playerAt,
  showBriefScore,
  showDeclaration,
  showOccasion,
  showParContractsBriefly,
  showPlayed,
  showPlayers,
  showTotal,
} from "./study/wording.ts";
export { type Worth, worthsOf } from "./study/worth.ts";
export {
  SIDE_NAMES,
  showCall,
  showCard,
  showContract,
  showResult,
  showStrain,
  signed,
  VULNERABILITY_NAMES,
  withSymbols,
} from "./wording.ts";
