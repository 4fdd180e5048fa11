import { say } from "@parlor/games";
import {
  type Method,
  type Standing,
  showResult,
  signed,
  type Traveller,
  type TravellerLine,
  VULNERABILITY_NAMES,
} from "@parlor/games/bridge";
import { SEAT_NAMES } from "@parlor/parsers/bridge";
import { clip, padEnd } from "../terminal/columns.ts";
import { harmless } from "../terminal/harmless.ts";
import { type Page, paint } from "../terminal/page.ts";
import { colourSuits } from "./suits.ts";

const RESULT_WIDTH = 11;
const NUMBER_WIDTH = 6;
const NARROWEST_NAME = 4;
const POINTS_HEADINGS = { imps: ["IMPs"], matchpoints: ["MP NS", "MP EW"], total: [] } as const;

const name = (text: string, width: number): string =>
  padEnd(clip(harmless(text), width - 1), width);

const numbers = (cells: readonly (string | number)[], width = NUMBER_WIDTH): string =>
  cells.map((cell) => String(cell).padStart(width)).join("");

function pointsCells({ points }: TravellerLine, method: Method, top: number): (string | number)[] {
  if (points === null) return [];
  return method === "imps" ? [signed(points)] : [points, top - points];
}

export function travellerLines(
  { board, dealer, vulnerable, lines, top }: Traveller,
  method: Method,
  page: Page,
): string[] {
  const headings = ["NS", "EW", ...POINTS_HEADINGS[method]];
  const width = Math.max(
    NARROWEST_NAME,
    Math.floor((page.width - RESULT_WIDTH - NUMBER_WIDTH * headings.length) / 2),
  );
  const title = [
    `Board ${board ?? "?"}`,
    dealer && `${SEAT_NAMES[dealer]} deals`,
    vulnerable && VULNERABILITY_NAMES[vulnerable],
  ];
  const rows = lines.map((line) => {
    const { pairs, teams, room, contract, declarer, tricks, score, multiplicity } = line;
    const fallback = multiplicity > 1 ? `${multiplicity} tables` : (room ?? "");
    const who =
      name(pairs.NS ?? teams.NS ?? fallback, width) + name(pairs.EW ?? teams.EW ?? "", width);
    // As on paper, a score goes in the column of the side that earned it.
    const scores = score !== null && score < 0 ? ["", -score] : [score ?? "-", ""];
    const result = showResult(contract, declarer, tricks).padEnd(RESULT_WIDTH);
    return (
      who +
      colourSuits(result, page.colours) +
      numbers([...scores, ...pointsCells(line, method, top)])
    ).trimEnd();
  });
  return [
    ...paint(say(title.filter(Boolean).join(". "), "heading"), page),
    page.colours.dim(
      name("North-South", width) +
        name("East-West", width) +
        "Contract".padEnd(RESULT_WIDTH) +
        numbers(headings),
    ),
    ...rows,
    "",
  ];
}

const TITLES = {
  imps: "Ranking by IMPs",
  matchpoints: "Ranking by matchpoints",
  total: "Ranking by total points",
} as const;

export function rankingLines(ranking: readonly Standing[], method: Method, page: Page): string[] {
  if (ranking.length === 0) return ["The pairs are not named, so there is no ranking."];
  const hasCarryOver = ranking.some(({ carryOver }) => carryOver !== 0);
  const headings = {
    imps: hasCarryOver ? ["IMPs", "Carried", "Total"] : ["IMPs"],
    matchpoints: ["MP", "%"],
    total: ["Points"],
  }[method];
  const width = Math.max(NARROWEST_NAME, page.width - 6 - 8 * (headings.length + 1));
  const rows = ranking.map(({ place, boards, points, carryOver, percentage, ...standing }) => {
    const extras = percentage === null ? [carryOver, points + carryOver] : [percentage.toFixed(2)];
    const cells = [boards, ...[points, ...extras].slice(0, headings.length)];
    return `${String(place).padStart(4)}  ${name(standing.name, width)}${numbers(cells, 8)}`;
  });
  return [
    page.colours.bold(TITLES[method]),
    page.colours.dim(" ".repeat(6 + width) + numbers(["Boards", ...headings], 8)),
    ...rows,
  ];
}
