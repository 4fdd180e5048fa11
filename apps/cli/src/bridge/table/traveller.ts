import type { Debrief, MatchView } from "@parlor/core/bridge";
import {
  describeComparison,
  describeTraveller,
  nearSeat,
  rankingLines,
  rankingsIn,
  showTable,
  travellerLines,
  travellerRows,
} from "@parlor/games/bridge/frontend";
import { stacked } from "../../terminal/columns.ts";
import type { Page } from "../../terminal/page.ts";
import { printable } from "../../terminal/printable.ts";
import { colourSuits } from "../text/suits.ts";
import { auctionGrid, callGrid, explainedCalls } from "./auction.ts";
import { paragraph } from "./layout.ts";
import { narrowed, withDeal } from "./review.ts";
import { trickList } from "./tricks.ts";

/** The chosen table, or else the one that did best with our cards, besides our own. */
export const tableInView = (view: MatchView, debrief: Debrief, chosen: number | null): number =>
  chosen ?? travellerRows(view, debrief).find(({ number }) => number > 1)?.number ?? 1;

/** The table `step` rows away on the traveller, and its row. */
export function tableAfter(
  view: MatchView,
  debrief: Debrief,
  chosen: number | null,
  step: number,
): { readonly number: number; readonly row: number } {
  const numbers = travellerRows(view, debrief).map(({ number }) => number);
  const from = numbers.indexOf(tableInView(view, debrief, chosen));
  const row = Math.max(0, Math.min(numbers.length - 1, from + step));
  return { number: numbers[row] ?? 1, row };
}

/** Under its dim headings, a line that begins with `>` is ours. */
const inked = (lines: readonly string[], { colours }: Page): string[] =>
  lines.map((line, at) => {
    const ink = at === 0 ? colours.dim : line.startsWith(">") ? colours.bold : String;
    return ink(colourSuits(printable(line), colours));
  });

export function travellerPage(
  view: MatchView,
  debrief: Debrief,
  chosen: number | null,
  page: Page,
): string[] {
  const { row } = tableAfter(view, debrief, chosen, 0);
  const lines = inked(travellerLines(view, debrief, page.width - 2), page).map((line, at) =>
    at === row + 1 ? page.colours.inverse(`[${line}]`) : ` ${line}`,
  );
  return stacked(
    paragraph(describeComparison(view, debrief), page).map(page.colours.bold),
    lines,
    paragraph(describeTraveller(view, debrief), page).map(page.colours.dim),
  );
}

export function fieldTablePage(
  view: MatchView,
  debrief: Debrief,
  chosen: number | null,
  page: Page,
): string[] {
  const shown = showTable(view, debrief, tableInView(view, debrief, chosen));
  if (!shown) return [];
  const { table, title, facts, auction, bidding, alerts } = shown;
  const { deal, vulnerable } = debrief.board;
  const you = nearSeat(view);
  const alerted = table.alerts?.map(({ index }) => index) ?? [];
  const grid = bidding
    ? auctionGrid(bidding, { you }, page)
    : callGrid({ auction, vulnerable }, alerted, { you }, page);
  const isPlayed = (table.cards?.length ?? 0) > 1;
  const tricks = isPlayed
    ? trickList({ record: table, deal, mistakes: [] }, you, narrowed(page))
    : [];
  return stacked(
    [
      ...paragraph(title, page).map(page.colours.bold),
      ...facts.flatMap((fact) => paragraph(fact, page)),
    ],
    withDeal(stacked(grid, tricks), view, debrief, page),
    bidding ? explainedCalls(bidding, page) : alerts.flatMap((alert) => paragraph(alert, page)),
  );
}

export const rankingBlocks = (view: MatchView, page: Page): string[][] =>
  rankingsIn(view).map((ranking) => [
    page.colours.bold(ranking.title),
    ...inked(rankingLines(ranking, page.width), page),
  ]);
