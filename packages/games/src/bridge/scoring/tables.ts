import type { Side } from "@parlor/core/bridge";
import { SIDES, toHundredths } from "@parlor/core/bridge/internal";
import { SIDE_NAMES, showResult, signed } from "../text/notation.ts";
import { matchesOf } from "./matches.ts";
import { METHOD_NAMES } from "./method.ts";
import { rankingOf, type Standing } from "./ranking.ts";
import {
  type Method,
  pointsFor,
  type SessionScores,
  type Traveller,
  type TravellerLine,
} from "./session.ts";

interface Column {
  readonly heading: string;
  readonly kind: "name" | "contract" | "number";
}

/** A traveller, a ranking or a list of matches, in words, for a terminal or a page to lay out. */
export interface ResultTable {
  readonly title: string;
  readonly columns: readonly Column[];
  readonly rows: readonly (readonly string[])[];
  readonly note: string | null;
}

type Filled<Row> = readonly [heading: string, kind: Column["kind"], cell: (row: Row) => string];

/** A column of figures with nothing in it is left out. */
function tableOf<Row>(
  title: string,
  rows: readonly Row[],
  all: readonly Filled<Row>[],
  note: string | null,
): ResultTable {
  const kept = all.filter(
    ([heading, kind, cell]) =>
      kind !== "number" ||
      heading === "NS" ||
      heading === "EW" ||
      rows.some((row) => cell(row) !== ""),
  );
  return {
    title,
    columns: kept.map(([heading, kind]) => ({ heading, kind })),
    rows: rows.map((row) => kept.map(([, , cell]) => cell(row))),
    note,
  };
}

const plain = (figure: number | null): string =>
  figure === null ? "" : String(toHundredths(figure));
const withSign = (figure: number | null): string =>
  figure === null ? "" : signed(toHundredths(figure));
const fixed = (figure: number | null): string => figure?.toFixed(2) ?? "";
const AVERAGES: Readonly<Record<number, string>> = { 60: "Ave+", 50: "Ave", 40: "Ave-" };

export const showAward = (share: number): string => AVERAGES[share] ?? `${share}%`;

/** As on paper, a score goes in the column of the side that earned it. A split score is in both. */
function scoreCell({ score, scoreEW, artificial }: TravellerLine, side: Side): string {
  const share = artificial?.[side] ?? null;
  if (share !== null) return showAward(share);
  const own = side === "NS" ? score : scoreEW;
  if (own === null) return "";
  const isSplit = score === null || scoreEW !== -score;
  return isSplit || own > 0 || (own === 0 && side === "NS") ? String(own) : "";
}

export function travellerTable({ board, lines, datum }: Traveller, method: Method): ResultTable {
  const hasMatches = lines.some(({ match }) => match !== lines[0]?.match);
  function who({ pairs, teams, multiplicity, room }: TravellerLine, side: Side): string {
    const unnamed = multiplicity > 1 ? `${multiplicity} tables` : (room ?? "");
    return (
      (hasMatches ? teams[side] : null) ??
      pairs[side] ??
      teams[side] ??
      (side === "NS" ? unnamed : "")
    );
  }
  const isUneven = lines.some(({ points, pointsEW }) => (points ?? 0) + (pointsEW ?? 0) !== 0);
  const points: Filled<TravellerLine>[] =
    method === "matchpoints" || method === "bam"
      ? SIDES.map((side) => [
          `${method === "bam" ? "Won" : "MP"} ${side}`,
          "number",
          (line) => plain(pointsFor(line, side)),
        ])
      : (isUneven ? SIDES : SIDES.slice(0, 1)).map((side) => [
          isUneven ? `IMP ${side}` : "IMPs",
          "number",
          (line) => withSign(pointsFor(line, side)),
        ]);
  const isLeftOut = lines.some((line) => line.score === null && line.points === null);
  const notes = [
    datum !== undefined && `The datum is ${signed(datum)} for North-South.`,
    isLeftOut && "A table with no score is not counted.",
  ];
  return tableOf(
    `Board ${board ?? "?"}`,
    lines,
    [
      ...SIDES.map(
        (side): Filled<TravellerLine> => [SIDE_NAMES[side], "name", (line) => who(line, side)],
      ),
      [
        "Contract",
        "contract",
        ({ contract, declarer, tricks }) => showResult(contract, declarer, tricks),
      ],
      ...SIDES.map(
        (side): Filled<TravellerLine> => [side, "number", (line) => scoreCell(line, side)],
      ),
      ...points,
    ],
    notes.filter(Boolean).join(" ") || null,
  );
}

const UNITS: Readonly<Record<Method, string>> = {
  matchpoints: "MP",
  "cross-imps": "IMPs",
  butler: "IMPs",
  imps: "IMPs",
  bam: "Won",
  total: "Points",
};

function standingsTable(title: string, field: readonly Standing[], method: Method): ResultTable {
  const isCarried = field.some(({ carryOver }) => carryOver !== 0);
  const isWhole = field.every(({ points }) => Number.isInteger(points));
  const isNet = method === "cross-imps" || method === "butler";
  const figure = (value: number | null, text: string): string =>
    isNet && value !== null && value > 0 ? `+${text}` : text;
  return tableOf(
    title,
    field,
    [
      ["", "number", ({ place }) => String(place ?? "-")],
      [method === "imps" || method === "bam" ? "Team" : "Pair", "name", ({ name }) => name],
      ["Boards", "number", ({ boards }) => String(boards)],
      [
        UNITS[method],
        "number",
        ({ points }) => figure(points, isWhole ? plain(points) : fixed(points)),
      ],
      ["Carried", "number", ({ carryOver }) => (isCarried ? plain(carryOver) : "")],
      ["Total", "number", ({ points, carryOver }) => (isCarried ? plain(points + carryOver) : "")],
      ["%", "number", ({ percentage }) => fixed(percentage)],
      ["Average", "number", ({ average }) => figure(average, fixed(average))],
      ["VPs", "number", ({ victoryPoints }) => fixed(victoryPoints)],
    ],
    field.some(({ place }) => place === null)
      ? "A pair with no place played too few boards."
      : null,
  );
}

function matchesTable(session: SessionScores): ResultTable[] {
  const matches = matchesOf(session).map(({ teams }) => teams);
  if (matches.length < 2) return [];
  const between = session.method === "total" ? " to " : "–";
  const table = tableOf(
    "Matches",
    matches,
    [
      ["Home", "name", ([home]) => home?.name ?? ""],
      ["Visitors", "name", ([, visitors]) => visitors?.name ?? ""],
      [
        UNITS[session.method],
        "number",
        (teams) => teams.map(({ points, carryOver }) => plain(points + carryOver)).join(between),
      ],
      [
        "VPs",
        "number",
        (teams) =>
          teams
            .map(({ victoryPoints }) => fixed(victoryPoints))
            .filter(Boolean)
            .join(between),
      ],
    ],
    null,
  );
  return [table];
}

/** The matches, if there are several, and then each field's ranking. None if nobody is named. */
export function rankingTables(session: SessionScores, fewestBoards?: number): ResultTable[] {
  const [ranking, matches] = [rankingOf(session, fewestBoards), matchesTable(session)];
  const isByScale =
    matches.length > 0 && ranking.some(({ victoryPoints }) => victoryPoints !== null);
  const title = `Ranking by ${isByScale ? "victory points" : METHOD_NAMES[session.method]}`;
  const fields = [null, ...SIDES].flatMap((side) => {
    const field = ranking.filter((one) => one.field === side);
    return field.length > 0
      ? [standingsTable(side ? `${title}: ${SIDE_NAMES[side]}` : title, field, session.method)]
      : [];
  });
  return [...matches, ...fields];
}
