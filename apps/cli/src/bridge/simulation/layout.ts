import { say } from "@parlor/games";
import type { HiddenHand, Ranking } from "@parlor/games/bridge";
import {
  type Chart,
  type ChartRow,
  chartOf,
  DOUBLE_DUMMY,
  describeProgress,
  describeQuestion,
  heldBy,
  hiddenHandsOf,
  nameHiddenHand,
  type Question,
  type Simulation,
  tabulate,
  titleOf,
} from "@parlor/games/bridge/frontend";
import { clip, stacked } from "../../terminal/columns.ts";
import { type Page, paint } from "../../terminal/page.ts";
import { paragraph } from "../table/layout.ts";
import { colourSuits } from "../text/suits.ts";

const NARROWEST_BAR = 10;
const KEY = "* is the best, or too close to it to call.";
const BAR_KEY = "▓░ spans that error on each side of a bar's end.";

/** Solid from the origin. One standard error is shaded: darkly short of its end, and lightly beyond. */
function barOf({ end, low, high }: ChartRow, origin: number, width: number): string {
  const columnOf = (place: number): number => Math.round(place * (width - 1));
  const [from, to] = [columnOf(Math.min(origin, end)), columnOf(Math.max(origin, end))];
  return Array.from({ length: width }, (_, column) => {
    if (column === columnOf(origin)) return "│";
    const isInBar = column >= from && column <= to;
    const isInError = high > low && column >= columnOf(low) && column <= columnOf(high);
    if (isInError) return isInBar ? "▓" : "░";
    return isInBar ? "█" : " ";
  })
    .join("")
    .trimEnd();
}

export function chartLines({ headings, rows, origin }: Chart, { width, colours }: Page): string[] {
  const [heading = "", ...figures] = tabulate([
    [`  ${headings[0]}`, ...headings.slice(1)],
    ...rows.map(({ isContender, name, mark, cells }) => [
      `${isContender ? "*" : " "} ${name}${mark ? ` (${mark})` : ""}`,
      ...cells,
    ]),
  ]).map((line) => (line.length > width ? clip(line, width) : line));
  const room = width - heading.length - 3;
  const lines = rows.map((row, at) => {
    const text = colourSuits(figures[at] ?? "", colours);
    const bar = room < NARROWEST_BAR ? "" : `  ${barOf(row, origin, room)}`;
    return row.isContender ? colours.bold(text) + colours.green(bar) : text + bar;
  });
  return [colours.dim(heading), ...lines];
}

function hiddenHandLines(hand: HiddenHand, question: Question, page: Page): string[] {
  const indented = (text: string): string[] =>
    paragraph(text, { ...page, width: page.width - 2 }).map((line) => `  ${line}`);
  const held = heldBy(hand).map(([name, range, mean]) => `${name} ${range} (${mean})`);
  return [
    page.colours.bold(nameHiddenHand(hand.seat, question)),
    ...indented(`${hand.assumed.join(". ")}.`),
    ...hand.eased.flatMap(indented).map(page.colours.yellow),
    ...indented(`Held: ${held.join("  ")}`),
  ];
}

/** The chart and the verdict come last, so that they are what stays on a small screen. */
export function resultLines(simulation: Simulation, by: Ranking, page: Page): string[] {
  const { question, isDone } = simulation;
  const chart = chartOf(simulation, by);
  const lines = chartLines(chart, page);
  const count = `${isDone ? "" : "Stopped after "}${describeProgress(simulation)}`;
  const key = [chart.key, ...(lines.some((line) => /[▓░]/.test(line)) ? [BAR_KEY] : []), KEY];
  return stacked(
    [
      ...paint(say(titleOf(question), "heading"), page),
      ...describeQuestion(question).flatMap((line) => paragraph(line, page)),
    ],
    [
      ...paragraph("What was assumed, and what the layouts held (with the mean):", page),
      ...hiddenHandsOf(simulation).flatMap((hand) => hiddenHandLines(hand, question, page)),
    ],
    paragraph(key.join(" "), page).map(page.colours.dim),
    paragraph(DOUBLE_DUMMY[question.kind], page),
    [...paragraph(`${count}, seed ${question.seed}`, page), ...lines],
    paragraph(chart.verdict, page).map(page.colours.bold),
    paragraph(chart.judgement, page),
  );
}
