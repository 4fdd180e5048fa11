import { existsSync } from "node:fs";
import { duplicateScore, type FinalBid, tricksNeeded } from "@parlor/core/bridge";
import { duplicatePoints } from "@parlor/core/bridge/internal";
import { rankingOf } from "@parlor/games/bridge";
import { SessionScorer, showContract } from "@parlor/games/bridge/internal";
import { formatContract, parseContract } from "@parlor/parsers/bridge";
import { formatOvertricks, looksLikeDeal } from "@parlor/parsers/bridge/internal";
import { EXIT, Failure } from "../failure.ts";
import { jsonLine } from "../terminal/harmless.ts";
import { asLines, warn, write } from "../terminal/output.ts";
import { currentPage } from "../terminal/page.ts";
import type { ScoreFlags } from "./commands.ts";
import { rankingLines, travellerLines } from "./score-sheets.ts";
import { BoardSource } from "./source.ts";

export async function score(words: readonly string[], flags: ScoreFlags): Promise<void> {
  const text = words.join(" ");
  const written = parseContract(text);
  const isMeantAsContract = /^\s*\d[^./\\]*$/.test(text) && !looksLikeDeal(text);
  if (existsSync(text) || !(written.ok || isMeantAsContract)) return scoreFile(words, flags);
  if (!written.ok) throw new Failure(written.error.message);

  const { contract } = written.value;
  const vulnerable = flags.vulnerable ?? false;
  const tricks = contract === "Pass" ? null : (written.value.tricks ?? tricksNeeded(contract));
  const points =
    contract === "Pass" || tricks === null ? 0 : duplicateScore(contract, tricks, vulnerable);
  if (flags.json)
    return write(
      jsonLine({ contract: formatContract(contract), tricks, vulnerable, score: points }),
    );
  // A script gets the bare number, and a person the working too.
  const working =
    process.stdout.isTTY && contract !== "Pass" && tricks !== null
      ? workingOf(contract, tricks, vulnerable)
      : [];
  return write(asLines([String(points), ...working]));
}

function workingOf(contract: FinalBid, tricks: number, vulnerable: boolean): string[] {
  const {
    contract: bid,
    overtricks,
    slam,
    insult,
    bonus,
    undertricks,
  } = duplicatePoints(contract, tricks, vulnerable);
  const parts = {
    "tricks bid": bid,
    overtricks,
    [bonus > 50 ? "game" : "part-score"]: bonus,
    slam,
    "making it doubled": insult,
    undertricks: -undertricks,
  };
  const title = `for ${showContract(contract)}${formatOvertricks(contract, tricks)}, ${vulnerable ? "" : "not "}vulnerable:`;
  const earned = Object.entries(parts).filter(([, points]) => points !== 0);
  return [title, ...earned.map(([reason, points]) => `${String(points).padStart(6)}  ${reason}`)];
}

async function scoreFile(
  [file = "", ...others]: readonly string[],
  flags: ScoreFlags,
): Promise<void> {
  if (others.length > 0) throw new Failure("give one contract or one file", EXIT.usage);
  if (flags.vulnerable)
    throw new Failure(
      "--vulnerable goes with a contract; a file says who is vulnerable",
      EXIT.usage,
    );
  const source = new BoardSource(file);
  const scorer = new SessionScorer();
  for await (const records of source.batches()) for (const record of records) scorer.add(record);
  const session = scorer.finish();
  const { method, travellers } = session;
  if (travellers.length === 0) {
    if (source.counts.boards > 0) warn(`${source.name} has deals, but no results to score`);
    return;
  }

  const page = currentPage();
  for (const traveller of travellers) {
    const lines = traveller.lines.map((line) => ({
      ...line,
      contract: line.contract && formatContract(line.contract),
    }));
    await write(
      flags.json
        ? jsonLine({ ...traveller, lines })
        : asLines(travellerLines(traveller, method, page)),
    );
  }
  const ranking = rankingOf(session);
  await write(
    flags.json ? jsonLine({ method, ranking }) : asLines(rankingLines(ranking, method, page)),
  );
}
