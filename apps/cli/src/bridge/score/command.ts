import { existsSync } from "node:fs";
import { duplicateScore, type FinalBid, tricksNeeded } from "@parlor/core/bridge";
import {
  duplicatePoints,
  formatOvertricks,
  looksLikeDeal,
  showContract,
} from "@parlor/games/bridge/frontend";
import { formatContract, parseContract } from "@parlor/parsers/bridge";
import { Failure } from "../../failure.ts";
import { asLines, write } from "../../terminal/output.ts";
import { jsonLine } from "../../terminal/printable.ts";
import type { ScoreFlags } from "../flags.ts";
import { scoreFiles } from "./session.ts";

export async function score(words: readonly string[], flags: ScoreFlags): Promise<void> {
  const text = words.join(" ");
  const written = parseContract(text);
  const isMeantAsContract = /^\s*\d[^./\\]*$/.test(text) && !looksLikeDeal(text);
  if (
    existsSync(text) ||
    words.every((word) => existsSync(word)) ||
    !(written.ok || isMeantAsContract)
  )
    return scoreFiles(words, flags);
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
