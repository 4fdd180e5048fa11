import type { BySide, FieldTraveller, ScoredResult, Side } from "@parlor/core/bridge";
import { bySide, otherSide, SIDES, toHundredths } from "@parlor/core/bridge/internal";
import { formatContract } from "@parlor/parsers/bridge";
import type { Tag } from "@parlor/parsers/bridge/internal";
import { namesOf } from "../scoring/pairs.ts";
import { playersIn } from "../scoring/table-result.ts";

type Cell = string | number | null | undefined;
type Column = readonly [name: string, cell: (table: ScoredResult, place: number) => Cell];

const quoted = (text: string | null): Cell => text && `"${text.replace(/["\\]/g, "\\$&")}"`;
const rounded = (figure: number | null): Cell => figure && toHundredths(figure);

/** As on paper, a score goes in the column of the side that earned it. A split score is in both. */
function scoreCell({ scores, artificial }: ScoredResult, side: Side): Cell {
  const [own, share] = [scores[side], artificial?.[side] ?? null];
  if (own === null) return share === null ? null : `"${toHundredths(share)}%"`;
  const isSplit = scores[otherSide(side)] !== 0 - own;
  return isSplit || own > 0 || (own === 0 && side === "NS") ? `"${own}"` : null;
}

/** A scorer takes pairs of one name for one pair, as when a member plays their own boards again. */
function setApart(ours: BySide<string>, { tables }: FieldTraveller): BySide<string> {
  const idOf = (names: string | null): string => namesOf(playersIn(names ?? "")).id;
  const taken = tables.flatMap(({ pairs }) => SIDES.map((side) => idOf(pairs[side])));
  return bySide((side) => {
    const isTaken = [...taken, idOf(ours[otherSide(side)])].includes(idOf(ours[side]));
    return isTaken ? `${ours[side]} (${side} here)` : ours[side];
  });
}

const forBoth = (
  name: string,
  cell: (table: ScoredResult, side: Side, place: number) => Cell,
): Column[] => SIDES.map((side) => [`${name}_${side}`, (table, place) => cell(table, side, place)]);

/** A traveller as PBN's tags. `players` are those at our table, with a semicolon between partners. */
export function scoreTableOf(traveller: FieldTraveller, players: BySide<string>): Tag[] {
  const { tables } = traveller;
  const hasRobots = tables.some(({ robots }) => robots);
  const ours = setApart(players, traveller);
  const played = ({ result }: ScoredResult) => (result && "tricks" in result ? result : null);
  const all: Column[] = [
    ...forBoth("PairId", ({ robots }, side) => (hasRobots ? (robots?.[side].number ?? 1) : null)),
    ["Contract", ({ result }) => result && formatContract(result.contract)],
    ["Declarer", (table) => played(table)?.contract.declarer],
    ["Result", (table) => played(table)?.tricks],
    ["Lead", ({ cards }) => cards?.[0]],
    ...forBoth("Score", scoreCell),
    ...forBoth("MP", ({ matchpoints }, side) => rounded(matchpoints[side])),
    ...forBoth("Percentage", ({ percentages }, side) => rounded(percentages[side])),
    ["Multiplicity", ({ count }) => count],
    ...forBoth("Names", ({ pairs }, side, place) => quoted(place === 0 ? ours[side] : pairs[side])),
  ];
  const columns = all
    .map(([name, cell]) => ({ name, cells: tables.map((one, at) => String(cell(one, at) ?? "-")) }))
    .filter(({ name, cells }) => name.startsWith("Score") || cells.some((cell) => cell !== "-"));
  const header = columns.map(({ name, cells }) => {
    const width = Math.max(...cells.map(({ length }) => length));
    return `${name}\\${width}${name.startsWith("Names") ? "L" : "R"}`;
  });
  const rows = tables.map((_, at) => columns.map(({ cells }) => cells[at] ?? "-"));
  return [
    // Real boards differ in how often they were played, and each has been scored by itself.
    { name: "Scoring", value: hasRobots ? "MP" : "MP;NoNeuberg" },
    { name: "ScoreTable", value: header.join(";"), rows },
  ];
}
