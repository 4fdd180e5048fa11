// One process's share of the boards: share.ts PLAYERS BOARDS SHARE SHARES

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createRobot } from "parlor/bots/bridge";
import type { Bot } from "parlor/core";
import { type BridgeBoard, contractOf } from "parlor/core/bridge";
import { createSolver } from "parlor/solver";
import {
  type PlayFigures,
  playFigures,
} from "../../packages/games/dist/bridge/robots/robot-figures.js";
import { freshBoard, type PlayedBoard, playBoard } from "./play-board.ts";
import { referenceBoards } from "./reference.ts";

export interface MeasuredBoard extends PlayFigures {
  readonly seconds: readonly number[];
}

const [players, ...numbers] = process.argv.slice(2);
const [boards = 0, share = 0, shares = 1] = numbers.map(Number);
const { PARLOR_RELEASE = "", PARLOR_SEED = "card play" } = process.env;

async function releasedRobot(): Promise<Bot<BridgeBoard>> {
  const file = pathToFileURL(join(PARLOR_RELEASE, "dist/lib/bots/bridge.js"));
  const old: { createRobot: typeof createRobot } = await import(file.href);
  return old.createRobot();
}

const robot =
  players === "release"
    ? await releasedRobot()
    : createRobot({ readsSignals: players !== "unread" });
const mine = Array.from({ length: boards }, (_, at) => at).filter((at) => at % shares === share);

function played(): PlayedBoard[] {
  if (players !== "wbridge5" && players !== "contracts")
    return mine.map((at) => playBoard(robot, freshBoard(PARLOR_SEED, at + 1), PARLOR_SEED));
  const records = referenceBoards().filter((_, at) => mine.includes(at));
  return records.map(({ board, auction, cards }) =>
    players === "wbridge5"
      ? { board, auction, cards, seconds: [] }
      : playBoard(robot, board, PARLOR_SEED, auction.calls),
  );
}

const solver = createSolver();
const measured = played().flatMap(({ board, auction, cards, seconds }): MeasuredBoard[] => {
  const contract = contractOf(auction);
  if (!contract || contract === "Pass") return [];
  return [{ ...playFigures(solver, board.deal, contract, cards), seconds }];
});
console.log(JSON.stringify(measured));
