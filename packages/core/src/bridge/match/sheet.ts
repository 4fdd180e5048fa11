import { imps } from "../scoring/compare.ts";
import { type Honours, honoursIn, type PadEntry, totalsOf } from "../scoring/score-pad.ts";
import { type BySide, bySide, otherSide, sideOf } from "../seat.ts";
import type { Debrief, MatchOutcome, MatchSnapshot, SheetLine } from "./vocabulary.ts";

type Scores = Pick<MatchSnapshot, "conditions" | "sheet" | "pad">;

export function lineOf(debrief: Debrief, entries: readonly PadEntry[] = []): SheetLine {
  const { board, here, there, par } = debrief;
  return {
    number: board.number,
    result: here.result,
    score: here.score,
    par: par.score,
    there: there && { result: there.result, score: there.score },
    imps: there ? imps(here.score - there.score) : 0,
    entries,
  };
}

export const honoursOf = ({ board, here: { result } }: Debrief): Honours | null =>
  result.contract === "Pass" ? null : honoursIn(board.deal, result.contract.strain);

/** What each side has won so far: IMPs, or points in a rubber or Chicago. */
export function matchTotals({ sheet, pad }: Pick<Scores, "sheet" | "pad">): BySide<number> {
  if (pad) return totalsOf(pad);
  return bySide((side) => {
    const gains = sheet.map((line) => Math.max(0, side === "NS" ? line.imps : -line.imps));
    return gains.reduce((sum, gain) => sum + gain, 0);
  });
}

export function verdictOn(scores: Scores): MatchOutcome {
  const totals = matchTotals(scores);
  const { people, hasSeparateScreens } = scores.conditions;
  const ours = hasSeparateScreens ? "NS" : sideOf(people[0]);
  const margin = totals[ours] - totals[otherSide(ours)];
  if (margin === 0) return { id: "tied", totals };
  return { id: margin > 0 ? "won" : "lost", totals };
}
