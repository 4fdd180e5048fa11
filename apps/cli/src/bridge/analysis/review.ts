import { type Mistake, sideOf } from "@parlor/core/bridge";
import {
  describeGain,
  describeLead,
  describePar,
  describeProspects,
  describeResult,
  describeStop,
  lineOf,
  type RecordedLine,
  SEAT_NAMES,
  showCard,
  showCards,
} from "@parlor/games/bridge/frontend";
import { counted } from "@parlor/games/frontend";
import { type BoardFacts, type BoardRecord, factsOf } from "@parlor/parsers/bridge";
import type { PlayReview, PooledSolver } from "@parlor/solver";
import { stacked } from "../../terminal/columns.ts";
import { asLines, write } from "../../terminal/output.ts";
import { currentPage, type Page } from "../../terminal/page.ts";
import { jsonLine } from "../../terminal/printable.ts";
import { BoardSource } from "../files/board-source.ts";
import type { ReviewFlags } from "../flags.ts";
import { diagramLines } from "../text/diagram.ts";
import { prose, ruleLines, titleLines } from "../text/heading.ts";
import { colourSuits } from "../text/suits.ts";
import { type Analysis, analyse, analysisJson } from "./analyse.ts";

type Reviewed = PlayReview & RecordedLine;

const HEADINGS = ["Trick", "Player", "Card", "Cost", "Declarer's tricks", "Would have held"];
const WIDTHS = [7, 19, 6, 6, 19];
const LAST_COLUMN = WIDTHS.reduce((sum, width) => sum + width);
/** The columns above, and five cards. More go on the lines below. */
const TABLE_WIDTH = LAST_COLUMN + 15;

async function reviewRecord(record: BoardRecord, solver: PooledSolver): Promise<Reviewed | null> {
  const line = lineOf(record);
  const reviewed = line && (await solver.review(line.start, line.cards));
  return line && reviewed?.ok ? { ...line, ...reviewed.value } : null;
}

const playerOf = ({ player, seat }: Mistake): string =>
  SEAT_NAMES[player] + (player === seat ? "" : ", from dummy");

const row = (cells: readonly (string | number)[]): string =>
  cells.map((cell, column) => String(cell).padEnd(WIDTHS[column] ?? 0)).join("");

function mistakeLines({ mistakes, values }: Reviewed, page: Page): string[] {
  if (page.width < TABLE_WIDTH) {
    return mistakes.flatMap((mistake) => {
      const { trick, card, cost, better } = mistake;
      const fault = `${showCard(card)} cost ${counted(cost, "trick")} (${playerOf(mistake)})`;
      return prose(`Trick ${trick}: ${fault}; ${showCards(better)} would have held.`, page);
    });
  }
  const rows = mistakes.flatMap((mistake) => {
    const { index, trick, card, cost, better } = mistake;
    const swing = `${String(values[index]).padStart(2)} → ${values[index + 1]}`;
    const [held = "", ...more] = prose(showCards(better), {
      ...page,
      width: page.width - LAST_COLUMN,
    });
    return [
      row([String(trick).padStart(3), playerOf(mistake), showCard(card), `  ${cost}`, swing, held]),
      ...more.map((line) => " ".repeat(LAST_COLUMN) + line),
    ];
  });
  return [page.colours.dim(row(HEADINGS)), ...rows];
}

function describeCosts({ mistakes, start, cards }: Reviewed): string | null {
  if (cards.length === 0) return null;
  if (mistakes.length === 0) return "No card cost a trick.";
  const costTo = (isDeclarer: boolean): number =>
    mistakes
      .filter(({ seat }) => (sideOf(seat) === sideOf(start.contract.declarer)) === isDeclarer)
      .reduce((sum, mistake) => sum + mistake.cost, 0);
  return `Tricks given away: ${costTo(true)} by declarer, ${costTo(false)} by the defence.`;
}

function playParts(reviewed: Reviewed | null, facts: BoardFacts, page: Page): string[][] {
  if (!reviewed) {
    const isPassedOut = facts.contract === "Pass";
    return isPassedOut
      ? []
      : [prose("With no contract and declarer, there is no play to review.", page)];
  }
  const { values, mistakes } = reviewed;
  const prospects = [
    describeProspects(reviewed, facts, values[0] ?? 0),
    describeLead(reviewed),
  ].flatMap((text) => prose(text, page));
  const summary = [
    describeCosts(reviewed),
    describeStop(reviewed, facts, values.at(-1) ?? 0),
  ].flatMap((text) => prose(text, page));
  return mistakes.length === 0
    ? [[...prospects, ...summary]]
    : [prospects, mistakeLines(reviewed, page), summary];
}

function boardLines({ record, par, extra }: Analysis<Reviewed | null>, page: Page): string[] {
  const facts = factsOf(record);
  const verdict = [
    describeResult(facts),
    par && describePar(par),
    par && facts.score !== null ? describeGain(facts.score - par.score) : null,
  ];
  const lines = stacked(
    titleLines(record, page),
    diagramLines(record, page.width),
    ...playParts(extra, facts, page),
    verdict.flatMap((text) => prose(text, page)),
  );
  return lines.map((line) => colourSuits(line.trimEnd(), page.colours));
}

export async function review(file: string, { threads, json }: ReviewFlags): Promise<void> {
  const page = currentPage();
  let rule: string[] = [];
  for await (const analysis of analyse(new BoardSource(file), threads, reviewRecord)) {
    if (json) {
      const { values = null, mistakes = null } = analysis.extra ?? {};
      await write(jsonLine({ ...analysisJson(analysis), values, mistakes }));
    } else if (analysis.table.ok) {
      await write(asLines([...rule, ...boardLines(analysis, page)]));
      rule = ruleLines(page);
    }
  }
}
