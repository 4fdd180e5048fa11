import { resolve } from "node:path";
import { matchesOf, rankingOf, type SessionScores, type Traveller } from "@parlor/games/bridge";
import {
  type Doubt,
  isMethodName,
  METHODS,
  rankingTables,
  SessionScorer,
  travellerTable,
} from "@parlor/games/bridge/frontend";
import { formatContract } from "@parlor/parsers/bridge";
import { Failure, misuse } from "../../failure.ts";
import { stacked } from "../../terminal/columns.ts";
import { asLines, warn, write } from "../../terminal/output.ts";
import { currentPage } from "../../terminal/page.ts";
import { jsonLine, printable } from "../../terminal/printable.ts";
import { BoardSource } from "../files/board-source.ts";
import type { ScoreFlags } from "../flags.ts";
import { conditionLines } from "../text/heading.ts";
import { tableLines } from "./layout.ts";

const MOST_WARNINGS = 20;
const TEXT_TO_A_WRITE = 16 * 1024;
const ADVICE = {
  method: `choose with --method ${METHODS.join("|")}`,
  movement: "if each direction has its own numbers, add --movement mitchell",
  combine: "add --combine sections if they are other pairs, or --combine sessions if other boards",
} as const;

const explain = ({ message, option }: Doubt): string =>
  printable(option ? `${message}; ${ADVICE[option]}` : message);

export async function scoreFiles(files: readonly string[], flags: ScoreFlags): Promise<void> {
  if (flags.vulnerable)
    throw misuse("--vulnerable goes with a contract; a file says who is vulnerable");
  if (flags.method !== undefined && !isMethodName(flags.method))
    throw misuse(printable(`"${flags.method}" is not a method; ${ADVICE.method}`));

  const scorer = new SessionScorer(flags);
  const different = new Map(files.map((file) => [resolve(file), file]));
  const sources = [...different.values()].map((file) => new BoardSource(file));
  for (const [file, source] of sources.entries())
    for await (const records of source.batches())
      for (const record of records) scorer.add(record, file);
  const session = scorer.finish();
  if (session.travellers.length === 0) {
    for (const { name, counts } of sources)
      if (counts.boards > 0) warn(`${name} has deals, but no results to score`);
    return;
  }

  const { doubts = [] } = session;
  const fatal = doubts.find(({ isFatal }) => isFatal);
  if (fatal) throw new Failure(explain(fatal));
  for (const doubt of doubts.slice(0, MOST_WARNINGS)) warn(explain(doubt));
  if (doubts.length > MOST_WARNINGS) warn(`and ${doubts.length - MOST_WARNINGS} more`);
  await (flags.json ? printJson : printTables)(session, flags.minBoards);
}

/** `entrants` would only repeat the names. */
const travellerJson = (traveller: Traveller): string =>
  jsonLine({
    ...traveller,
    lines: traveller.lines.map(({ entrants: _, ...line }) => ({
      ...line,
      contract: line.contract && formatContract(line.contract),
    })),
  });

async function writeEach(
  travellers: readonly Traveller[],
  show: (one: Traveller) => string,
): Promise<void> {
  let text = "";
  for (const traveller of travellers) {
    text += show(traveller);
    if (text.length < TEXT_TO_A_WRITE) continue;
    await write(text);
    text = "";
  }
  await write(text);
}

async function printJson(session: SessionScores, minBoards?: number): Promise<void> {
  await writeEach(session.travellers, travellerJson);
  const [ranking, matches] = [rankingOf(session, minBoards), matchesOf(session)];
  await write(
    jsonLine({ method: session.method, ranking, ...(matches.length > 0 && { matches }) }),
  );
}

async function printTables(session: SessionScores, minBoards?: number): Promise<void> {
  const page = currentPage();
  await writeEach(session.travellers, (traveller) => {
    const { board, dealer, vulnerable } = traveller;
    const heading = conditionLines({ board: board ?? "?", dealer, vulnerable }, null, page);
    const table = tableLines(travellerTable(traveller, session.method), page);
    return asLines([...heading, ...table, ""]);
  });
  const tables = rankingTables(session, minBoards).map((table) => [
    page.colours.bold(table.title),
    ...tableLines(table, page),
  ]);
  await write(
    asLines(
      tables.length > 0 ? stacked(...tables) : ["The pairs are not named, so there is no ranking."],
    ),
  );
}
