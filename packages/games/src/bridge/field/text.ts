import type { Debrief, MatchView } from "@parlor/core/bridge";
import { SEAT_NAMES } from "@parlor/parsers/bridge/internal";
import { type Passage, say } from "../../text/passage.ts";
import { showCall } from "../text/notation.ts";
import { ourSide } from "../text/sides.ts";
import { describeAuction, showTrick, tricksPlayed } from "../text/table.ts";
import { tabulate } from "../text/tabulate.ts";
import { type Ranking, rankingsIn } from "./ranking.ts";
import type { ShownTable } from "./table.ts";
import { type TravellerRow, travellerRows } from "./traveller.ts";

const PAGE_WIDTH = 80;
const NARROWEST_NAME = 11;

/** Partners share the room, so that neither is cut off altogether. */
function shortened(name: string, width: number): string {
  const cut = (text: string, room: number): string =>
    [...text].length > room ? `${[...text].slice(0, room - 1).join("")}…` : text;
  const [one = "", other, ...more] = name.split(" & ");
  if ([...name].length <= width || !other || more.length > 0) return cut(name, width);
  const first = cut(one, Math.max(Math.floor((width - 1) / 2), width - 1 - other.length));
  return `${first}/${cut(other, width - 1 - first.length)}`;
}

type Column = readonly [heading: string, cell: (row: TravellerRow) => string];

const bothWays = ({ NS, EW }: TravellerRow["matchpoints"]): string => `${NS || "-"}/${EW || "-"}`;

/** A line of headings, and then one for each of `travellerRows`. A narrow page has only our side. */
export function travellerLines(
  view: MatchView,
  debrief: Debrief,
  width: number = PAGE_WIDTH,
): string[] {
  const rows = travellerRows(view, debrief);
  const side = ourSide(view);
  const table: Column = [
    "",
    ({ number }) => `${number === 1 ? ">" : " "}${String(number).padStart(2)}`,
  ];
  const contract: Column = ["Contract", (row) => row.contract];
  const lead: Column = ["Lead", (row) => row.lead];
  const score: Column = [side, (row) => row.scores[side] + (row.isAdjusted ? "*" : "")];
  const earned: Column[] = [
    ["MP NS/EW", (row) => bothWays(row.matchpoints)],
    ["% NS/EW", (row) => bothWays(row.percentages)],
  ];
  const draw = (columns: readonly Column[], onLeft: number): string[] =>
    tabulate(
      [
        columns.map(([heading]) => heading),
        ...rows.map((row) => columns.map(([, cell]) => cell(row))),
      ],
      onLeft,
    );
  const widthOf = (columns: readonly Column[]): number => draw(columns, 1)[0]?.length ?? 0;

  const figures = [
    contract,
    ...(rows.some((row) => row.number > 1 && row.lead) ? [lead] : []),
    score,
    ...earned,
  ];
  const room = Math.floor((width - widthOf([table, ...figures])) / 2) - 2;
  const names: Column[] = [
    ["North-South", (row) => shortened(row.pairs.NS, room)],
    ["East-West", (row) => shortened(row.pairs.EW, room)],
  ];
  if (room >= NARROWEST_NAME) return draw([table, ...names, ...figures], 4);
  if (widthOf([table, ...figures]) <= width) return draw([table, ...figures], 2);
  return draw([table, contract, score, ["%", (row) => row.percentages[side]]], 2);
}

/** A line of headings, and then one for each pair, with `>` before the people's own. */
export function rankingLines({ rows, marked }: Ranking, width: number = PAGE_WIDTH): string[] {
  const room = Math.max(NARROWEST_NAME, width - 26);
  const cells = rows.map(([place = "", name = "", ...figures], at) => [
    `${marked.includes(at) ? ">" : " "} ${place}`,
    shortened(name, room),
    ...figures,
  ]);
  return tabulate(cells, 2);
}

const verbatim = (lines: readonly string[]): Passage[] =>
  lines.map((line) => say(line, "verbatim"));

export const tellTraveller = (view: MatchView, debrief: Debrief): Passage[] =>
  debrief.traveller ? verbatim(travellerLines(view, debrief)) : [];

export const tellRankings = (view: MatchView): Passage[] =>
  rankingsIn(view).flatMap((ranking) => verbatim([`${ranking.title}:`, ...rankingLines(ranking)]));

export function tellTable(shown: ShownTable, { board }: Debrief): Passage[] {
  const { title, facts, auction, bidding, alerts, table } = shown;
  const calls = `The auction, from ${SEAT_NAMES[auction.dealer]}: ${auction.calls.map(showCall).join(", ")}.`;
  const unexplained = auction.calls.length > 0 ? [calls, ...alerts] : [];
  const tricks = tricksPlayed(table, board.deal).map(
    (trick, at) =>
      `Trick ${at + 1}: ${showTrick(trick)}.${"winner" in trick ? ` ${SEAT_NAMES[trick.winner]} won it.` : ""}`,
  );
  const lines = [...facts, ...(bidding ? describeAuction(bidding) : unexplained), ...tricks];
  return [say(`${title}.`, "heading"), ...lines.map((line) => say(line))];
}
