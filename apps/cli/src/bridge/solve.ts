import type { TrickTable } from "@parlor/core/bridge";
import { describePar, showStrain } from "@parlor/games/bridge/internal";
import { type BoardRecord, withOptimum } from "@parlor/parsers/bridge";
import { SEAT_NAMES } from "@parlor/parsers/bridge/internal";
import { jsonLine } from "../terminal/harmless.ts";
import { asLines, write } from "../terminal/output.ts";
import { currentPage, type Page } from "../terminal/page.ts";
import { type Analysis, analyse, analysisJson } from "./analyse.ts";
import { openBoardOutput, refuseSharedOutput } from "./board-output.ts";
import type { SolveFlags } from "./commands.ts";
import { prose, titleLines } from "./heading.ts";
import { BoardSource } from "./source.ts";
import { colourSuits } from "./suits.ts";

/** As on a hand record: partners together, and the strains as in the bidding. */
const ROWS = ["N", "S", "E", "W"] as const;
const COLUMNS = ["C", "D", "H", "S", "NT"] as const;

function tableLines(table: TrickTable, { width, colours }: Page): string[] {
  const cell = (text: string | number): string => String(text).padStart(width < 25 ? 3 : 4);
  // Seven tricks or more make a contract.
  const tricksCell = (tricks: number): string =>
    tricks > 6 ? cell(tricks) : colours.dim(cell(tricks));
  const rows = ROWS.map(
    (seat) =>
      SEAT_NAMES[seat].padEnd(5) +
      COLUMNS.map((strain) => tricksCell(table[seat][strain])).join(""),
  );
  return [" ".repeat(5) + COLUMNS.map(showStrain).map(cell).join(""), ...rows];
}

function boardLines({ record, table, par }: Analysis<null>, page: Page): string[] {
  if (!table.ok) return [];
  const lines = [
    ...titleLines(record, page),
    ...tableLines(table.value, page),
    ...prose(par ? describePar(par) : "An ending has no par.", page),
  ];
  return lines.map((line) => colourSuits(line, page.colours));
}

/** A par that rests on an assumption is not written down as a fact. */
function annotated({ record, table, par }: Analysis<null>): BoardRecord {
  if (!table.ok) return record;
  return withOptimum(record, table.value, par?.assumed.length === 0 ? par.score : null);
}

export async function solve(file: string, { threads, json, output }: SolveFlags): Promise<void> {
  refuseSharedOutput(json, output);
  const source = new BoardSource(file);
  const destination = output === undefined ? null : await openBoardOutput(source, "pbn", output);
  const page = currentPage();
  let gap = "";
  for await (const analysis of analyse(source, threads, async () => null)) {
    await destination?.write([annotated(analysis)]);
    if (json) await write(jsonLine(analysisJson(analysis)));
    if (json || destination || !analysis.table.ok) continue;
    await write(gap + asLines(boardLines(analysis, page)));
    gap = "\n";
  }
  await destination?.finish();
}
