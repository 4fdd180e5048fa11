import type { TrickTable } from "@parlor/core/bridge";
import { BOOK, describePar, formatOfName, trickTableRows } from "@parlor/games/bridge/frontend";
import { type BoardRecord, withOptimum } from "@parlor/parsers/bridge";
import { Failure } from "../../failure.ts";
import { asLines, write } from "../../terminal/output.ts";
import { currentPage, type Page } from "../../terminal/page.ts";
import { jsonLine } from "../../terminal/printable.ts";
import { openBoardOutput, refuseSharedOutput } from "../files/board-output.ts";
import { BoardSource } from "../files/board-source.ts";
import type { SolveFlags } from "../flags.ts";
import { prose, titleLines } from "../text/heading.ts";
import { colourSuits } from "../text/suits.ts";
import { type Analysis, analyse, analysisJson } from "./analyse.ts";

function tableLines(table: TrickTable, { width, colours }: Page): string[] {
  const cell = (text: string): string => {
    const padded = text.padStart(width < 25 ? 3 : 4);
    // Seven tricks or more make a contract.
    return Number(text) <= BOOK ? colours.dim(padded) : padded;
  };
  return trickTableRows(table).map(
    ([seat = "", ...cells]) => seat.padEnd(5) + cells.map(cell).join(""),
  );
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

export async function solve(file: string, flags: SolveFlags): Promise<void> {
  const { threads, json, output } = flags;
  refuseSharedOutput(json, output);
  const format = formatOfName(output ?? "") ?? "pbn";
  if (format !== "pbn") {
    const advice = format === "json" ? "use --json, or name a .pbn file" : "name a .pbn file";
    throw new Failure(`${output} was not written, since -o writes the tables as PBN; ${advice}`);
  }
  const source = new BoardSource(file);
  const destination = output === undefined ? null : await openBoardOutput(source, format, flags);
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
