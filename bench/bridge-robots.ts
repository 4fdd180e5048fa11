// The robots against the reference data. Name the parts to run: par, play [BOARDS].
// PARLOR_STRENGTH sets the strength for play, and PARLOR_DEALS how many deals for par.

import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { pickUp, seeded, unwrap } from "parlor/core";
import {
  type Auction,
  type Board,
  boardOf,
  bySeat,
  cardsPlayed,
  contractOf,
  openAuction,
  SEATS,
  shuffleDeal,
  type TrickTable,
} from "parlor/core/bridge";
import { parseCall, parseCard, parseDeal } from "parlor/parsers/bridge";
import { createSolver } from "parlor/solver";
import { openPlay, STRENGTHS } from "../packages/core/dist/bridge/internal.js";
import {
  impsFromPar,
  meansOf,
  type PlayFigures,
  playFigures,
} from "../packages/games/dist/bridge/robots/robot-figures.js";
import { afterHint, RobotTable } from "../packages/games/dist/bridge/robots/robot-table.js";
import { isFinished, type Situation } from "../packages/games/dist/bridge/robots/situation.js";
import { cpuSeconds, printTable, whole } from "./measure.ts";

type Row = Readonly<Record<string, string | undefined>>;

interface PlayedBoard {
  readonly ours: PlayFigures;
  readonly theirs: PlayFigures;
  /** Of CPU, for each card. */
  readonly seconds: readonly number[];
}

const SEED = process.env.PARLOR_SEED ?? "robots";
const strength = STRENGTHS.find((name) => name === process.env.PARLOR_STRENGTH) ?? "club";

function rowsOf(name: string): Row[] {
  const text = readFileSync(join(process.env.PARLOR_REFERENCE ?? "", "bridge", name), "utf8");
  const [heading = [], ...rows] = text
    .split(/\r?\n/)
    .filter(Boolean)
    .map((line) => line.split("\t"));
  return rows.map((cells) => Object.fromEntries(heading.map((column, at) => [column, cells[at]])));
}

const wordsOf = (text = ""): string[] => text.split(" ").filter(Boolean);
const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;
const percent = (share: number | null): string => `${(100 * (share ?? Number.NaN)).toFixed(1)}%`;

const auctionOf = (row: Row): Auction => ({
  dealer: "N",
  calls: wordsOf(row.auction).map((word) => unwrap(parseCall(word))),
});

function tableOf({ table = "" }: Row): TrickTable {
  return bySeat((seat) => {
    const cell = (strain: number): number =>
      Number.parseInt(table.charAt(4 * strain + SEATS.indexOf(seat)), 16);
    return { S: cell(0), H: cell(1), D: cell(2), C: cell(3), NT: cell(4) };
  });
}

/** WBridge5's figure is from its own record, so it is on other deals than ours. */
function par(): void {
  const [robots, solver] = [new RobotTable(), createSolver()];
  const deals = Number(process.env.PARLOR_DEALS ?? 1000);
  function distance(board: Board, auction: Auction, table: TrickTable): number {
    const contract = contractOf(auction);
    return impsFromPar(board, contract === "Pass" ? null : contract, table);
  }
  function ours(board: Board, table: TrickTable): number {
    const start = { ...board, auction: openAuction(board.dealer), play: null };
    return distance(board, unwrap(robots.finish(start, SEED, "auction")).auction, table);
  }

  const dice = pickUp(seeded(SEED));
  const fresh = Array.from({ length: deals }, (_, at) => {
    const board = boardOf(at + 1, shuffleDeal(dice));
    const table = unwrap(solver.table(board.deal));
    return { none: ours({ ...board, vulnerable: "None" }, table), usual: ours(board, table) };
  });
  const theirs = rowsOf("robot-boards.tsv").map((row) =>
    distance(boardOf(1, unwrap(parseDeal(row.deal ?? ""))), auctionOf(row), tableOf(row)),
  );
  const rows = Object.entries({
    "Parlor, fresh deals, nobody vulnerable": fresh.map(({ none }) => none),
    "Parlor, fresh deals, the usual vulnerabilities": fresh.map(({ usual }) => usual),
    "WBridge5, its own deals, nobody vulnerable": theirs,
  });
  printTable("The contract's distance from par, in IMPs a board", [
    ["Bidder", "Deals", "Mean", "Standard error"],
    ...rows.map(([name, imps]) => {
      const variance = mean(imps.map((one) => one ** 2)) - mean(imps) ** 2;
      const error = Math.sqrt(variance / imps.length);
      return [name, whole(imps.length), mean(imps).toFixed(2), error.toFixed(2)];
    }),
  ]);
}

/** One process's share of the boards. Threads would not do, since CPU time is counted by process. */
function playShare(boards: number, share: number, shares: number): PlayedBoard[] {
  const [robots, solver] = [new RobotTable({ strength }), createSolver()];
  return rowsOf("robot-boards.tsv")
    .flatMap((row) => {
      const contract = contractOf(auctionOf(row));
      return contract && contract !== "Pass" ? { row, contract } : [];
    })
    .filter((_, at) => at < boards && at % shares === share)
    .map(({ row, contract }) => {
      const board = boardOf(1, unwrap(parseDeal(row.deal ?? "")));
      let situation: Situation = { ...board, auction: auctionOf(row), play: openPlay(contract) };
      const seconds: number[] = [];
      while (!isFinished(situation)) {
        const start = cpuSeconds();
        situation = afterHint(situation, unwrap(robots.hint(situation, SEED)));
        seconds.push(cpuSeconds() - start);
      }
      const ours = situation.play ? cardsPlayed(situation.play) : [];
      const theirs = wordsOf(row.play).map((word) => unwrap(parseCard(word)));
      return {
        ours: playFigures(solver, board.deal, contract, ours),
        theirs: playFigures(solver, board.deal, contract, theirs),
        seconds,
      };
    });
}

async function play(boards: number): Promise<void> {
  const shares = availableParallelism();
  const command = [...process.execArgv, fileURLToPath(import.meta.url), "share", `${boards}`];
  const outputs = await Promise.all(
    Array.from({ length: shares }, (_, share) =>
      promisify(execFile)(process.execPath, [...command, `${share}`, `${shares}`], {
        maxBuffer: 2 ** 26,
      }),
    ),
  );
  const played = outputs.flatMap(({ stdout }): PlayedBoard[] => JSON.parse(stdout));
  const both = [
    meansOf(played.map(({ ours }) => ours)),
    meansOf(played.map(({ theirs }) => theirs)),
  ];
  const seconds = played.flatMap((board) => board.seconds);
  const figure = (value: number | null): string => value?.toFixed(2) ?? "";
  printTable(`Playing ${played.length} of WBridge5's contracts, at ${strength} strength`, [
    ["Figure", "Parlor", "WBridge5"],
    ["Opening leads that cost nothing", ...both.map((one) => percent(one.safeLeads))],
    ["Declarer's mistakes a board", ...both.map((one) => figure(one.declarerMistakes))],
    [
      "Defenders' mistakes a board, after the lead",
      ...both.map((one) => figure(one.defenceMistakes)),
    ],
    ["CPU seconds a card, mean", figure(mean(seconds)), "not known"],
    ["CPU seconds a card, worst", figure(Math.max(...seconds)), "not known"],
  ]);
}

const args = process.argv.slice(2);
const [boards = 200, share = 0, shares = 1] = args.filter((arg) => /^\d+$/.test(arg)).map(Number);
const isWanted = (part: string): boolean => args.length === 0 || args.includes(part);

if (!process.env.PARLOR_REFERENCE)
  console.log("\nSet PARLOR_REFERENCE to measure the bridge robots.");
else if (args[0] === "share") console.log(JSON.stringify(playShare(boards, share, shares)));
else if (args.some((arg) => !/^(par|play|\d+)$/.test(arg))) {
  console.error("The parts are par and play [BOARDS].");
  process.exitCode = 2;
} else {
  if (isWanted("par")) par();
  if (isWanted("play")) await play(boards);
}
