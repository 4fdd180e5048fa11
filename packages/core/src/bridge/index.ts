export * from "./auction.ts";
export * from "./board.ts";
export { bridgeBoard } from "./board-game.ts";
export type * from "./board-state.ts";
export * from "./call.ts";
export * from "./card.ts";
export * from "./chicago.ts";
export * from "./claim.ts";
export * from "./compare.ts";
export * from "./contract.ts";
export * from "./deal.ts";
export * from "./hand.ts";
export { startOf } from "./match/deals.ts";
export { bridgeMatch } from "./match/game.ts";
export * from "./match/options.ts";
export { matchTotals } from "./match/sheet.ts";
export type * from "./match/vocabulary.ts";
export * from "./par.ts";
export * from "./play.ts";
export * from "./rubber.ts";
export {
  type BoardResult,
  duplicatePoints,
  duplicateScore,
  forNorthSouth,
  GAME,
  northSouthScore,
  type PlayedResult,
  type Points,
} from "./score.ts";
export { type Honours, honoursIn, type PadEntry, type ScorePad, totalsOf } from "./score-pad.ts";
export * from "./seat.ts";
export * from "./trick.ts";
