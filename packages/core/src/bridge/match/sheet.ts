import { imps, toHundredths } from "../scoring/compare.ts";
import { type Honours, honoursIn, type PadEntry, totalsOf } from "../scoring/score-pad.ts";
import { type BySide, bySide, otherSide, sideOf } from "../seat.ts";
import type { Debrief, MatchOutcome, MatchSnapshot, SheetLine } from "./vocabulary.ts";

type Scores = Pick<MatchSnapshot, "conditions" | "sheet" | "pad">;

export function lineOf(debrief: Debrief, entries: readonly PadEntry[] = []): SheetLine {
  const { board, here, there, par, traveller } = debrief;
  return {
    number: board.number,
    result: here.result,
    score: here.score,
    par: par.score,
    there: there && { result: there.result, score: there.score },
    imps: there ? imps(here.score - there.score) : 0,
    entries,
    ...(traveller && {
      top: traveller.top,
      matchpoints: traveller.tables[0].matchpoints,
      percentages: traveller.tables[0].percentages,
    }),
  };
}

export const honoursOf = ({ board, here: { result } }: Debrief): Honours | null =>
  result.contract === "Pass" ? null : honoursIn(board.deal, result.contract.strain);

const sumOf = (figures: readonly number[]): number => figures.reduce((sum, one) => sum + one, 0);

/** What each side has won so far: IMPs, a percentage at matchpoints, or points in a rubber or Chicago. */
export function matchTotals({ sheet, pad }: Pick<Scores, "sheet" | "pad">): BySide<number> {
  if (pad) return totalsOf(pad);
  return bySide((side) => {
    const shares = sheet.flatMap(({ percentages }) => percentages?.[side] ?? []);
    if (shares.length > 0) return toHundredths(sumOf(shares) / shares.length);
    return sumOf(sheet.map((line) => Math.max(0, side === "NS" ? line.imps : -line.imps)));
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
