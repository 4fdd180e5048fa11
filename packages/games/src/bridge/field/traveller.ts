import {
  type BySide,
  type Debrief,
  type FieldTraveller,
  type MatchView,
  northSouthScore,
  type ScoredResult,
  type Side,
} from "@parlor/core/bridge";
import { bySide, toHundredths } from "@parlor/core/bridge/internal";
import { counted } from "../../text/passage.ts";
import { showAward } from "../scoring/tables.ts";
import { SIDE_NAMES, showCard, signed } from "../text/notation.ts";
import { showLine } from "../text/review-wording.ts";
import { ourSide } from "../text/sides.ts";

export const showFigure = (figure: number): string => String(toHundredths(figure));

export const showPercentage = (figure: number): string => `${showFigure(figure)}%`;

/** A pair at our own table. */
export function nameOurs(view: MatchView, side: Side): string {
  if (!view.you) return `${side} at this table`;
  return side === ourSide(view) ? "You" : "Opponents";
}

/** What the board is worth. */
export function describeWorth(view: MatchView, { top, tables: [ours] }: FieldTraveller): string {
  const side = ourSide(view);
  const who = `${view.you ? "You" : SIDE_NAMES[side]} ${view.isReplay ? "would " : ""}score`;
  const won = ours.matchpoints[side];
  const extreme = won === top ? ", a top" : won === 0 ? ", a bottom" : "";
  return `${who} ${showPercentage(ours.percentages[side])}${extreme}: ${toHundredths(won).toLocaleString("en-US")} of ${counted(top, "matchpoint")}.`;
}

/** Whether a director has given a score that is not the contract's. */
const isAdjusted = ({ board }: Debrief, { result, scores, artificial }: ScoredResult): boolean =>
  result !== null &&
  !artificial &&
  (scores.NS !== northSouthScore(result, board.vulnerable) || scores.EW !== 0 - scores.NS);

/** One table of a traveller, in words. */
export interface TravellerRow {
  /** From 1, which is our table. */
  readonly number: number;
  readonly pairs: BySide<string>;
  readonly contract: string;
  readonly lead: string;
  /** Each side's own, with its sign, or what it was awarded. */
  readonly scores: BySide<string>;
  readonly isAdjusted: boolean;
  readonly matchpoints: BySide<string>;
  readonly percentages: BySide<string>;
}

export function rowOf(
  view: MatchView,
  debrief: Debrief,
  table: ScoredResult,
  number: number,
): TravellerRow {
  const {
    pairs,
    result,
    cards = [],
    count = 1,
    scores,
    artificial,
    matchpoints,
    percentages,
  } = table;
  const unnamed = { NS: count > 1 ? counted(count, "table") : "", EW: "" };
  return {
    number,
    pairs: bySide((side) => (number === 1 ? nameOurs(view, side) : (pairs[side] ?? unnamed[side]))),
    contract: result ? showLine(result) : "",
    lead: cards[0] ? showCard(cards[0]) : "",
    scores: bySide((side) => {
      const [score, share] = [scores[side], artificial?.[side] ?? null];
      return score !== null ? signed(score) : share === null ? "" : showAward(toHundredths(share));
    }),
    isAdjusted: isAdjusted(debrief, table),
    matchpoints: bySide((side) =>
      matchpoints[side] === null ? "" : showFigure(matchpoints[side]),
    ),
    percentages: bySide((side) =>
      percentages[side] === null ? "" : showFigure(percentages[side]),
    ),
  };
}

/** The best for our side first, and awards last. Empty until every table has finished. */
export function travellerRows(view: MatchView, debrief: Debrief): TravellerRow[] {
  const tables: readonly ScoredResult[] = debrief.traveller?.tables ?? [];
  const merit = ({ scores }: ScoredResult): number => scores[ourSide(view)] ?? -Number.MAX_VALUE;
  return tables
    .map((table, place) => ({ table, number: place + 1 }))
    .sort((a, b) => merit(b.table) - merit(a.table))
    .map(({ table, number }) => rowOf(view, debrief, table, number));
}

/** How to read the traveller. */
export function describeTraveller(view: MatchView, debrief: Debrief): string {
  const tables: readonly ScoredResult[] = debrief.traveller?.tables ?? [];
  const source = tables.some(({ robots }) => robots)
    ? "Robots played the other tables"
    : "The other results are from the file";
  const adjusted = tables.some((table) => isAdjusted(debrief, table));
  const order = `${SIDE_NAMES[ourSide(view)]}'s best scores come first`;
  return `${source}, and ${order}. A score earns 2 matchpoints for each that it beats, and 1 for a tie.${adjusted ? " A star marks an adjusted score." : ""}`;
}
