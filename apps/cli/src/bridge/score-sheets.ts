import type { Standing, Traveller, TravellerLine } from "@parlor/games/bridge";
import { type Method, showResult, signed } from "@parlor/games/bridge/internal";
import { clip, padEnd } from "../terminal/columns.ts";
import { harmless } from "../terminal/harmless.ts";
import type { Page } from "../terminal/page.ts";
import { conditionLines } from "./heading.ts";
import { colourSuits } from "./suits.ts";

const RESULT_WIDTH = 11;
const NUMBER_WIDTH = 7;
const NARROWEST_NAME = 12;
const POINTS_HEADINGS = { imps: ["IMPs"], matchpoints: ["MP NS", "MP EW"], total: [] } as const;

/** Partners share the room, so that neither is cut off altogether. */
function name(text: string, width: number): string {
  const partners = harmless(text).split(" & ");
  const room = Math.floor((width - 4) / 2);
  const isTight = text.length >= width && partners.length === 2;
  const shown = isTight ? partners.map((one) => clip(one, room)) : partners;
  return padEnd(clip(shown.join(" & "), width - 1), width);
}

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
  const room = Math.floor((page.width - RESULT_WIDTH - NUMBER_WIDTH * headings.length) / 2);
  // On a narrow page the names get a line to themselves.
  const isNarrow = room < NARROWEST_NAME;
  const width = isNarrow ? Math.floor(page.width / 2) : room;
  const joined = (who: string, what: string): string[] =>
    (isNarrow ? [who, what] : [who + what]).map((line) => line.trimEnd());
  const rows = lines.flatMap((line) => {
    const { pairs, teams, contract, declarer, tricks, score, multiplicity } = line;
    const fallback = multiplicity > 1 ? `${multiplicity} tables` : (line.room ?? "");
    const who =
      name(pairs.NS ?? teams.NS ?? fallback, width) + name(pairs.EW ?? teams.EW ?? "", width);
    const result = colourSuits(
      showResult(contract, declarer, tricks).padEnd(RESULT_WIDTH),
      page.colours,
    );
    if (score === null) return joined(who, `${result} no score: not counted`);
    // As on paper, a score goes in the column of the side that earned it.
    const scores = score < 0 ? ["", -score] : [score, ""];
    return joined(who, result + numbers([...scores, ...pointsCells(line, method, top)]));
  });
  const sides = name("North-South", width) + name("East-West", width);
  return [
    ...conditionLines({ board: board ?? "?", dealer, vulnerable }, null, page),
    ...joined(sides, "Contract".padEnd(RESULT_WIDTH) + numbers(headings)).map(page.colours.dim),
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
  const width = Math.max(NARROWEST_NAME / 2, page.width - 6 - 8 * (headings.length + 1));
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
